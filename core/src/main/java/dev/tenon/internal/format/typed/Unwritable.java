package dev.tenon.internal.format.typed;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;

/** The errors for what a typed format cannot hold. */
public final class Unwritable {
    private Unwritable() {}

    public static DataException value(String format, Column column, String text, Exception cause) {
        return new DataException(
                null,
                0,
                Words.quoted(text) + " cannot be written exactly to the " + format + " column "
                        + Words.printable(column.name()) + ", whose type is "
                        + column.type().describe()
                        + ". " + remedyFor(column.type(), text) + ", or another format with --to",
                cause);
    }

    /** There is no {@code --type} for times or nested values. */
    private static String remedyFor(DataType type, String text) {
        boolean isInstantOfMicros = type.zone() == DataType.Zone.LOCAL && text.matches(".*T[\\d:]+(\\.\\d{1,6})?Z");
        return switch (type.base()) {
            case TIME, TIMESTAMP, NESTED ->
                "Give another with cast(... as " + (isInstantOfMicros ? "timestamptz" : "varchar") + ")";
            default -> "Give another with --type";
        };
    }
}
