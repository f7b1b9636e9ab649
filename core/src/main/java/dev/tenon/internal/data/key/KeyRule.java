package dev.tenon.internal.data.key;

import dev.tenon.Match;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import org.jspecify.annotations.Nullable;

/**
 * How one column of one table is read as a key.
 *
 * @param dateFormat a {@code java.time} pattern or {@code excel}; null for ISO
 * @param decimalMark {@code .} or {@code ,}, which also allows grouped digits; null for a point and no grouping
 */
public record KeyRule(
        Match match, @Nullable String dateFormat, @Nullable Character decimalMark) implements Encoding {
    public KeyRule(Match match) {
        this(match, null, null);
    }

    @Override
    public boolean mayFail() {
        return match == Match.NUMBER || match == Match.DATE;
    }

    @Override
    public KeyEncoder newEncoder() {
        return switch (match) {
            case EXACT -> KeyRule::appendExact;
            case TEXT -> new TextKeyEncoder();
            case IGNORE_CASE -> new CaselessKeyEncoder();
            case NUMBER -> new NumberKeyEncoder(decimalMark);
            case DATE -> new DateKeyEncoder(dateFormat);
        };
    }

    private static boolean appendExact(Value value, Block out) {
        value.appendTo(out);
        return true;
    }
}
