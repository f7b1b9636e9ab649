package dev.tenon;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Seeded choices. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        // Neighbouring seeds would begin alike.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T any(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    /** Only the chosen one is made. */
    @SafeVarargs
    final <T> T make(Supplier<T>... makers) {
        return makers[below(makers.length)].get();
    }

    void shuffle(List<?> items) {
        Collections.shuffle(items, random);
    }
}
