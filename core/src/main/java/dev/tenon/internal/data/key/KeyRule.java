package dev.tenon.internal.data.key;

import dev.tenon.Match;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keys under a rule of {@code --match}, for values that need nothing known of the other side.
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
        return Domain.of(match) != null;
    }

    @Override
    public KeyEncoder newEncoder() {
        return switch (match) {
            case TEXT -> new TextKeyEncoder();
            case EXACT -> KeyRule::appendExact;
            case IGNORE_CASE -> new CaselessKeyEncoder();
            case NAME -> new NameKeyEncoder();
            default -> byValue(Objects.requireNonNull(Domain.of(match), "a rule needs an encoder or a domain"));
        };
    }

    private KeyEncoder byValue(Domain domain) {
        Origin origin = Origin.of(new Notation(dateFormat, decimalMark, null));
        return new ByValue(domain, ByValue.Purpose.KEY, origin, Clock.WALL).newEncoder();
    }

    private static boolean appendExact(Value value, Block out) {
        value.appendTo(out);
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyRule that
                && match == that.match
                && Objects.equals(dateFormat, that.dateFormat)
                && Objects.equals(decimalMark, that.decimalMark);
    }

    @Override
    public int hashCode() {
        return match.hashCode();
    }
}
