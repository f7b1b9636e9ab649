package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives the columns of the output distinct names, from left to right. */
public final class OutputNames {
    private final Catalog catalog;
    private final Set<String> taken = new HashSet<>();

    /** The last number that each name was given, so that thousands of one name do not each count from the start. */
    private final Map<String, Integer> copies = new HashMap<>();

    public OutputNames(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Sets aside a name that the user chose. Call it for all of those first. */
    public void reserve(String name) {
        if (name.isEmpty() || !taken.add(name)) {
            throw new UsageException(
                    name.isEmpty()
                            ? "an output column needs a name"
                            : "two output columns are named " + Words.quoted(name));
        }
    }

    /** The column's own name, with its table's prefix, and with its table's name after it if it is taken. */
    public String of(ColumnId column) {
        BoundJoin.Table table = catalog.table(column.table());
        String own = catalog.nameOf(column);
        String prefix = table.options().prefix;
        String name = own.isEmpty()
                ? (prefix == null ? table.name() + "_" : prefix) + (column.column() + 1)
                : (prefix == null ? "" : prefix) + own;
        return taken.add(name) ? name : distinct(name + "_" + table.name());
    }

    /** The name, or if it is taken the name with the first free number after it. */
    public String distinct(String name) {
        String candidate = name;
        while (!taken.add(candidate)) {
            int copy = copies.getOrDefault(name, 1) + 1;
            copies.put(name, copy);
            candidate = name + "_" + copy;
        }
        return candidate;
    }
}
