package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;

/** Some unmatched left keys, and some right keys to try them against. */
record Evidence(List<SampledKey> left, List<SampledKey> right) {
    /** So many keys of a side show what its keys look like. */
    static final int GLANCED_KEYS = 32;

    static Evidence of(List<KeySample.Drawn> left, List<KeySample.Drawn> right) {
        return new Evidence(SampledKey.distinct(left), SampledKey.distinct(right));
    }

    /** One part of some keys that a side is known to have, matched or not. */
    List<String> texts(Side side, int part, int count) {
        List<SampledKey> keys = new ArrayList<>(side == Side.LEFT ? left : List.of());
        for (SampledKey key : right) {
            if (key.matched || side == Side.RIGHT) {
                keys.add(key);
            }
        }
        return textsOf(SampledKey.spread(keys, count), part);
    }

    /** The same for a glance at those that are not known to have matched. */
    List<String> unmatchedTexts(Side side, int part) {
        List<SampledKey> keys = new ArrayList<>();
        for (SampledKey key : side == Side.LEFT ? left : right) {
            if (!key.matched) {
                keys.add(key);
            }
        }
        return textsOf(SampledKey.spread(keys, GLANCED_KEYS), part);
    }

    private static List<String> textsOf(List<SampledKey> keys, int part) {
        List<String> texts = new ArrayList<>();
        for (SampledKey key : keys) {
            if (!key.parts.get(part).isEmpty()) {
                texts.add(key.parts.get(part));
            }
        }
        return texts;
    }
}
