package dev.tenon.internal.accounting.keys;

import java.math.BigInteger;

/** Tells numbers that two columns share from numbers that merely lie in the same range. */
final class Counters {
    private static final double DEVIATIONS = 4;

    private Counters() {}

    /** Whether both are whole numbers, and would overlap about as much if one column were moved by a step or two. */
    static boolean overlapByChance(KeyColumn left, KeyColumn right) {
        long[] one = left.wholeNumbers();
        long[] other = right.wholeNumbers();
        if (one.length == 0 || other.length == 0) {
            return false;
        }
        long step = stepOf(one.length > other.length ? one : other);
        int chance = 0;
        for (int steps : new int[] {-2, -1, 1, 2}) {
            chance = Math.max(chance, common(one, other, steps * step));
        }
        double variance = 2.0 * chance * (1 - (double) chance / Math.min(one.length, other.length));
        return common(one, other, 0) - chance < 3 + DEVIATIONS * Math.sqrt(variance);
    }

    /** Some count in tens. */
    private static long stepOf(long[] numbers) {
        long step = 0;
        for (int index = 1; index < numbers.length && step != 1; index++) {
            step = BigInteger.valueOf(step)
                    .gcd(BigInteger.valueOf(numbers[index] - numbers[index - 1]))
                    .longValue();
        }
        return Math.max(1, step);
    }

    private static int common(long[] one, long[] other, long shift) {
        int common = 0;
        for (int mine = 0, theirs = 0; mine < one.length && theirs < other.length; ) {
            int order = Long.compare(one[mine] + shift, other[theirs]);
            common += order == 0 ? 1 : 0;
            mine += order <= 0 ? 1 : 0;
            theirs += order >= 0 ? 1 : 0;
        }
        return common;
    }
}
