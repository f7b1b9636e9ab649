package dev.tenon.internal.data.key;

import org.jspecify.annotations.Nullable;

/** An encoding whose blank values do not become null, but one byte that no other value is. */
public record KeptBlanks(Encoding others, Mark mark) implements Encoding {
    /** Makes the {@link Mark#USUAL} blanks null after all. */
    public static final Encoding DROPPED = Dropping.BLANKS;

    /** There are two, so that the blanks of two sides can differ. */
    public enum Mark {
        USUAL(CompositeKey.NULL_PART),
        OTHER(CompositeKey.SEPARATOR);

        private final byte spelling;

        Mark(byte spelling) {
            this.spelling = spelling;
        }
    }

    @Override
    public KeyEncoder newEncoder() {
        KeyEncoder encoder = others.newEncoder();
        return (value, out) -> {
            if (!encoder.append(value, out)) {
                out.append(mark.spelling);
            }
            return true;
        };
    }

    @Override
    public boolean mayFail() {
        return others.mayFail();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeptBlanks that && mark == that.mark && others.equals(that.others);
    }

    @Override
    public int hashCode() {
        return others.hashCode();
    }

    private enum Dropping implements Encoding {
        BLANKS;

        @Override
        public KeyEncoder newEncoder() {
            return (value, out) -> {
                boolean isBlank = value.length() == 1 && value.bytes()[value.from()] == Mark.USUAL.spelling;
                if (!isBlank) {
                    value.appendTo(out);
                }
                return !isBlank;
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }
    }
}
