package dev.tenon.internal.format;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.List;

/**
 * How a cell stands out in an output that people read. A row for such an output may have one more slot than it has
 * columns, with a letter for each of them.
 */
public enum CellMark {
    NONE(' '),
    /** A changed cell as it was. */
    OLD('-'),
    /** A changed cell as it is now. */
    NEW('+'),
    /** Part of something that has gone. */
    REMOVED('r'),
    ADDED('a');

    private static final List<CellMark> ALL = List.of(values());

    private final char letter;

    CellMark(char letter) {
        this.letter = letter;
    }

    public static boolean areShownBy(Format format) {
        return format == Format.TABLE || format == Format.XLSX;
    }

    public String letter() {
        return String.valueOf(letter);
    }

    /** Points {@code marks} at a row's letters, which are empty if it has none. */
    public static void read(Fields row, int columns, Value marks) {
        if (row.count() > columns) {
            row.read(columns, marks);
        } else {
            marks.setEmpty(Kind.NULL);
        }
    }

    public static CellMark of(Value marks, int column) {
        for (int index = 0; column < marks.length() && index < ALL.size(); index++) {
            if (ALL.get(index).letter == marks.bytes()[marks.from() + column]) {
                return ALL.get(index);
            }
        }
        return NONE;
    }
}
