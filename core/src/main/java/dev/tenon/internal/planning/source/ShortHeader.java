package dev.tenon.internal.planning.source;

import dev.tenon.DataException;
import dev.tenon.internal.format.header.Header;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A header with one name fewer than its rows have fields, as R writes it above row names. */
final class ShortHeader {
    private ShortHeader() {}

    /** The header that has all the given names but the first or the last; or null. */
    static @Nullable Header completedBy(List<String> names, List<SampleRow> top) {
        int width = names.size() - 1;
        for (int index = 0; index < top.size(); index++) {
            List<String> cells = top.get(index).cells();
            if (cells.equals(names.subList(1, names.size())) || cells.equals(names.subList(0, width))) {
                return new Header(index, names, /* named= */ true);
            }
            if (top.get(index).filledCells() >= width && !cells.get(0).startsWith("#")) {
                break;
            }
        }
        return null;
    }

    /** With {@code --rejects}, the rows whose last field is empty would pass, with their values under the wrong names. */
    static void refuse(String file, List<String> names, List<SampleRow> data, Advice advice) {
        SampleRow firstFilled = null;
        for (SampleRow row : data) {
            if (row.cells().size() != names.size() + 1) {
                return;
            }
            if (firstFilled == null && !row.cells().get(names.size()).isEmpty()) {
                firstFilled = row;
            }
        }
        if (firstFilled != null) {
            throw new DataException(
                    file,
                    firstFilled.line(),
                    "the row has " + Words.count(names.size() + 1, "field")
                            + " and the header " + Words.count(names.size(), "name")
                            + ", and the rows round it are as wide."
                            + " Add " + naming(names, 0, "row", advice)
                            + " if each starts with a row name, as R writes, or "
                            + naming(names, names.size(), "last", advice) + " if the last column has no name",
                    null);
        }
    }

    private static String naming(List<String> names, int place, String name, Advice advice) {
        String free = name;
        while (!Names.find(free, names).isEmpty()) {
            free += "_";
        }
        List<String> all = new ArrayList<>(names);
        all.add(place, free);
        return advice.option("--names", Names.asOption(all));
    }
}
