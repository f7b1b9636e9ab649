package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item of {@code --on}.
 *
 * @param second null for a key that every table has under one name or position
 */
record KeySpec(String text, ColumnRef first, @Nullable ColumnRef second) {
    static List<KeySpec> parseAll(List<String> options, TableNames tables) {
        List<KeySpec> specs = new ArrayList<>();
        for (String option : options) {
            for (String item : ColumnRef.split(option, ',')) {
                List<String> sides = ColumnRef.split(item, '=');
                if (sides.size() > 2) {
                    throw new UsageException("--on " + item
                            + " has more than one equals sign. Put double quotes round a name that holds one");
                }
                ColumnRef second = sides.size() == 2 ? ColumnRef.parse(sides.get(1), tables) : null;
                specs.add(
                        new KeySpec(item, ColumnRef.parse(sides.get(0), tables), second).inTableOrder(tables.count()));
            }
        }
        return specs;
    }

    /** The same with the earlier table's column first, where a qualifier shows that it was given second. */
    KeySpec inTableOrder(int tableCount) {
        if (second == null) {
            return this;
        }
        boolean swapped = second.isQualified()
                ? (first.isQualified() ? first.table() > second.table() : second.table() == 0)
                : first.table() == tableCount - 1 || (tableCount > 2 && first.table() > 0);
        return swapped ? new KeySpec(text, /* first= */ second, /* second= */ first) : this;
    }

    /** Tells each table how this key refers to it. */
    void noteIn(List<Wanted> tables) {
        if (second == null) {
            for (Wanted table : tables) {
                note(first.isQualified() ? first.asPlainName() : first, table);
            }
            return;
        }
        noteSide(first, tables.size() == 2 ? 0 : -1, tables);
        noteSide(second, tables.size() == 2 ? 1 : -1, tables);
    }

    private static void noteSide(ColumnRef ref, int usualTable, List<Wanted> tables) {
        int table = ref.isQualified() ? ref.table() : usualTable;
        if (table >= 0) {
            note(ref, tables.get(table));
        } else if (ref.position() == 0) {
            for (Wanted wanted : tables) {
                wanted.addPossibleKey(ref.name());
            }
        }
    }

    private static void note(ColumnRef ref, Wanted table) {
        if (ref.position() > 0) {
            table.addPosition(ref.position());
        } else {
            table.addKey(ref.spellings());
        }
    }
}
