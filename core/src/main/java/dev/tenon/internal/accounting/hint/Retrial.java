package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.plan.expression.Side;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches the sampled keys again under a mend for each part, and notes what that gains and what harm it does. */
final class Retrial {
    /** Names are a loose key at best, so a rule for them may confuse one key for this many that it gains. */
    private static final int NAMES_PER_CONFUSED = 10;

    final List<Mend> mends;

    /** In the sample. */
    long gainedRows;

    int gainedKeys;
    String example = "";

    /** Gained keys that may as well be other ids. */
    int doubtfulKeys;

    /** Says which table holds two keys that would become one; empty if none does. */
    String confusion = "";

    /** A key that has a partner now, and would lose it. */
    @Nullable
    SampledKey lost;

    private final StepKeys keys;
    private final Map<String, SampledKey> rightBySpelling = new HashMap<>();
    private final Map<String, SampledKey> rightTwins = new HashMap<>();
    private int confusedKeys;
    private long exampleRows;

    Retrial(StepKeys keys, Evidence evidence, List<Mend> mends) {
        this.keys = keys;
        this.mends = List.copyOf(mends);
        Set<String> rightKeys = new HashSet<>();
        for (SampledKey key : evidence.right()) {
            rightKeys.add(key.identity());
            addRight(key);
        }
        boolean leftRepeats = keys.tally().leftMatchedRows() > keys.tally().rightMatchedRows();
        for (SampledKey key : evidence.left()) {
            leftRepeats |= key.rows > 1;
        }
        Map<String, SampledKey> leftBySpelling = new HashMap<>();
        for (SampledKey key : evidence.left()) {
            String spelled = Mend.spell(mends, Side.LEFT, key.parts);
            SampledKey partner = spelled == null ? null : rightBySpelling.get(spelled);
            // Equal keys that are unmatched failed a further condition, and no rule mends that.
            if (partner != null && !rightKeys.contains(key.identity()) && isExplained(key, partner)) {
                SampledKey leftTwin = partner.matched ? partner : leftBySpelling.putIfAbsent(spelled, key);
                // Where keys repeat they refer to something, and two spellings are more likely a slip than two things.
                boolean mayBeId = !leftRepeats || isCaseSensitiveId(key.identity());
                gain(
                        key,
                        partner,
                        isConfused(Side.RIGHT, partner, rightTwins.get(spelled))
                                || (mayBeId && isConfused(Side.LEFT, key, leftTwin)));
            }
        }
    }

    private void addRight(SampledKey key) {
        String spelled = Mend.spell(mends, Side.RIGHT, key.parts);
        if (key.matched && !staysMatched(key)) {
            lost = key;
        }
        SampledKey first = spelled == null ? null : rightBySpelling.putIfAbsent(spelled, key);
        if (first != null) {
            rightTwins.put(spelled, key);
            if (first.matched || key.matched) {
                isConfused(Side.RIGHT, first, key);
            }
        }
    }

    /** Dates that are spelled alike in two orders matched by mistake, and it is no loss to part them. */
    private boolean staysMatched(SampledKey key) {
        for (int part = 0; part < mends.size(); part++) {
            Mend mend = mends.get(part);
            String text = key.parts.get(part);
            String left = mend.left().of(text);
            String right = mend.right().of(text);
            boolean isDate = mend.cause() == Cause.DATE || mend.cause() == Cause.TIME;
            if (left == null || right == null || left.isEmpty() != text.isEmpty() || !(isDate || left.equals(right))) {
                return false;
            }
        }
        return true;
    }

    private boolean isExplained(SampledKey left, SampledKey right) {
        boolean all = true;
        for (int part = 0; part < mends.size(); part++) {
            String text = left.parts.get(part);
            all &= text.equals(right.parts.get(part)) || mends.get(part).cause().explains(text, right.parts.get(part));
        }
        return all;
    }

    /** Such ids have digits, and capitals where no word has them. */
    private static boolean isCaseSensitiveId(String text) {
        boolean hasInnerCapital = false;
        for (int index = 1; index < text.length(); index++) {
            hasInnerCapital |=
                    Character.isLowerCase(text.charAt(index - 1)) && Character.isUpperCase(text.charAt(index));
        }
        return hasInnerCapital && Characters.in(text) == (Characters.DIGIT | Characters.LETTER);
    }

    /** Notes it, if so. */
    private boolean isConfused(Side side, SampledKey one, @Nullable SampledKey other) {
        for (int part = 0; other != null && part < mends.size(); part++) {
            String text = one.parts.get(part);
            if (!text.equals(other.parts.get(part))
                    && mends.get(part).cause().mayConfuse(side, text, other.parts.get(part))) {
                confusedKeys++;
                confusion = keys.name(side) + " holds both " + one.quoted() + " and " + other.quoted();
                return true;
            }
        }
        return false;
    }

    private void gain(SampledKey key, SampledKey partner, boolean isDoubtful) {
        gainedRows += key.rows;
        gainedKeys++;
        doubtfulKeys += isDoubtful ? 1 : 0;
        if (key.rows > exampleRows) {
            exampleRows = key.rows;
            example = key.quoted() + ", " + partner.quoted();
        }
    }

    boolean has(Cause cause) {
        for (Mend mend : mends) {
            if (mend.cause() == cause) {
                return true;
            }
        }
        return false;
    }

    /** One key that happens to hold another shows nothing, unless nothing matched. */
    static int leastKeysOfCut(StepKeys keys) {
        return keys.tally().leftMatchedRows() > 0 ? 2 : 1;
    }

    /** Whether it shows a cause. */
    boolean isTelling() {
        return gainedKeys - doubtfulKeys >= (has(Cause.AFFIX) || has(Cause.TAIL) ? leastKeysOfCut(keys) : 1);
    }

    boolean isHarmless() {
        return lost == null && confusedKeys <= (has(Cause.NAME) ? gainedKeys / NAMES_PER_CONFUSED : 0);
    }

    boolean isBetterThan(Retrial other) {
        if (!isTelling() || !other.isTelling()) {
            return isTelling();
        }
        return isHarmless() == other.isHarmless() ? gainedRows > other.gainedRows : isHarmless();
    }
}
