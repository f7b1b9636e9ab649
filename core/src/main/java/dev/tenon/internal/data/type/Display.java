package dev.tenon.internal.data.type;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a typed output is to present a column, beyond its type.
 *
 * @param numberFormat the one that its cells had, if it came from a workbook. Only the writer of workbooks reads it
 */
public record Display(Typing typing, @Nullable Serializable numberFormat) implements Serializable {
    public static final Display PLAIN = new Display(Typing.AS_TYPED, null);

    /** Whether a column of text may be written as numbers or dates. */
    public enum Typing {
        AS_TYPED,
        /** The user asked for text. */
        TEXT,
        /** If every value would show just as it is spelled. */
        AUTO,
        /** The same, for a table in which a point is not the decimal mark. */
        AUTO_WITHOUT_POINTS;

        public boolean isAuto() {
            return this == AUTO || this == AUTO_WITHOUT_POINTS;
        }
    }
}
