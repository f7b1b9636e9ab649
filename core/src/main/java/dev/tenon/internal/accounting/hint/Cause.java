package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.plan.expression.Side;

/** Why a part of two keys differs, from the least loose. */
enum Cause {
    NONE(""),
    CASE("letter case"),
    NUMBER("leading zeros or the spelling of a number"),
    AMOUNT("how an amount is written"),
    TIME("how a time is written"),
    DATE("how a date is written"),
    AFFIX("a prefix or suffix"),
    NAME("how a name is written"),
    TAIL("what follows a separator");

    /** What follows "differ only in". */
    final String difference;

    Cause(String difference) {
        this.difference = difference;
    }

    /** Whether two texts that its mend makes equal are likely to mean the same. */
    boolean explains(String left, String right) {
        return switch (this) {
            case CASE -> !left.strip().equals(right.strip());
            // The rule would take 1.5 for 15.
            case NAME -> Characters.has(left, Characters.LETTER);
            case AMOUNT ->
                currencyOf(left).isEmpty()
                        || currencyOf(right).isEmpty()
                        || currencyOf(left).equals(currencyOf(right));
            default -> true;
        };
    }

    private static String currencyOf(String amount) {
        StringBuilder currency = new StringBuilder();
        for (int index = 0; index < amount.length(); index++) {
            char character = amount.charAt(index);
            if ("0123456789+-−.,'() ".indexOf(character) < 0) {
                currency.append(character);
            }
        }
        return currency.toString();
    }

    /** Whether two keys of one table that its mend makes equal may be different ids. */
    boolean mayConfuse(Side side, String one, String other) {
        return switch (this) {
            case CASE, AFFIX, NAME -> true;
            case NUMBER -> side == Side.RIGHT;
            case AMOUNT -> side == Side.RIGHT || !explains(one, other);
            default -> false;
        };
    }

    /** Whether the search for near keys finds its pairs. */
    boolean isFoundByLooseHash() {
        return this == NONE || this == CASE || this == NUMBER;
    }
}
