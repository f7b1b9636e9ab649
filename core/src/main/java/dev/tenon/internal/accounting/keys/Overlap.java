package dev.tenon.internal.accounting.keys;

/**
 * How two tables meet on one key.
 *
 * @param commonKeys how many different keys were seen in both
 */
record Overlap(Side left, Side right, long commonKeys) {
    /** Real keys have a few strays that repeat. */
    private static final double NEARLY_UNIQUE = 0.9;

    /**
     * The key in one table.
     *
     * @param matchedShare of its rows
     * @param uniqueness its different keys for each row that has one
     * @param refusesSome whether the rule cannot read some of its values
     */
    record Side(double matchedShare, double uniqueness, long seenKeys, boolean refusesSome) {
        boolean isUnique() {
            return uniqueness >= 1;
        }

        boolean isNearlyUnique() {
            return uniqueness >= NEARLY_UNIQUE;
        }
    }

    double mostShare() {
        return Math.max(left.matchedShare, right.matchedShare);
    }

    double leastShare() {
        return Math.min(left.matchedShare, right.matchedShare);
    }

    /** A join needs only one side to be unique. */
    double uniqueness() {
        return Math.max(left.uniqueness, right.uniqueness);
    }

    boolean identifiesRows() {
        return uniqueness() >= NEARLY_UNIQUE;
    }

    /** From 0 to 1. A lookup table may have many rows that are never used, so the side that matches more counts more. */
    double strength() {
        double cover = 0.7 * mostShare() + 0.3 * leastShare();
        double variety = commonKeys / (commonKeys + 2.0);
        return cover * variety * (uniqueness() >= 1 ? 1 : 0.2 + 0.7 * uniqueness() * uniqueness());
    }
}
