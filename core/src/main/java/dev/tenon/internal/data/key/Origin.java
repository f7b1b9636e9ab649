package dev.tenon.internal.data.key;

import dev.tenon.Match;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.words.Words;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where compared values come from: how they are spelled, and the names that advice about them must use.
 *
 * @param column as {@code --match} takes it
 */
public record Origin(String table, String column, Notation notation) implements Serializable {
    public static Origin of(Notation notation) {
        return new Origin(Unfit.ANY_TABLE, "COLUMN", notation);
    }

    /** The option that gives the column a rule, ready for a shell. */
    public String matchOption(Match rule) {
        return Unfit.option("--match", column, Words.option(rule));
    }

    // Written out, here and in each encoding, because the first use of a record's own equals takes tens of
    // milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Origin that
                && table.equals(that.table)
                && column.equals(that.column)
                && Objects.equals(notation.dateFormat(), that.notation.dateFormat())
                && Objects.equals(notation.decimalMark(), that.notation.decimalMark())
                && Objects.equals(notation.zone(), that.notation.zone());
    }

    @Override
    public int hashCode() {
        return column.hashCode();
    }
}
