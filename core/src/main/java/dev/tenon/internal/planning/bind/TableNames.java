package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.PartPath;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the tables of a request are called. */
public final class TableNames {
    private final List<String> names = new ArrayList<>();

    public TableNames(List<ReadOptions> tables) {
        Set<String> taken = new HashSet<>();
        for (ReadOptions table : tables) {
            if (table.name != null && !taken.add(table.name)) {
                throw new UsageException("two tables are named " + table.name);
            }
        }
        for (ReadOptions table : tables) {
            String name = table.name;
            if (name == null) {
                String base = defaultName(table.path);
                name = base;
                for (int copy = 2; !taken.add(name); copy++) {
                    name = base + "_" + copy;
                }
            }
            names.add(name);
        }
    }

    private static String defaultName(String path) {
        PartPath inner = PartPath.innermostOf(path);
        String name =
                inner != null ? inner.name() : path.equals(InputFile.STANDARD_INPUT) ? "stdin" : Entry.nameOf(path);
        int dot = name.indexOf('.');
        String stem = dot < 0 ? name : name.substring(0, dot);
        // A glob is better known by its folder than by its wildcard.
        boolean saysNothing = stem.replace("*", "").isEmpty();
        if (saysNothing && Entry.sibling(path, "").length() > 1) {
            return defaultName(Entry.sibling(path, ""));
        }
        return saysNothing ? "table" : stem;
    }

    /** Whether the user may give a table this name. */
    public static boolean isValid(String name) {
        for (int index = 0; index < name.length(); index++) {
            if (!Character.isLetterOrDigit(name.charAt(index)) && name.charAt(index) != '_') {
                return false;
            }
        }
        return !name.isEmpty();
    }

    public int count() {
        return names.size();
    }

    public String get(int table) {
        return names.get(table);
    }

    /** The table that a name means, or -1. A name is tried as it is, then as a side, and then in any case. */
    public int find(String name) {
        int exact = names.indexOf(name);
        int side = List.of("left", "right").indexOf(name);
        if (exact >= 0 || (side >= 0 && side < names.size())) {
            return exact >= 0 ? exact : side;
        }
        List<Integer> loose = Names.find(name, names);
        return loose.size() == 1 ? loose.get(0) : -1;
    }

    /**
     * The table that a name means.
     *
     * @param usage where the name was given, for the error
     */
    public int require(String name, String usage) {
        int table = find(name);
        if (table < 0) {
            throw new UsageException(usage + ": no table is called " + Words.quoted(name) + ". The tables are "
                    + Words.list(names) + "." + Suggestions.didYouMean(name, names));
        }
        return table;
    }
}
