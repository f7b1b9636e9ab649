package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hint for unmatched names that have close partners. Keys that do not look like names cost only a glance. */
final class SpellingHint {
    /** A thinner sample of the right keys has too few of the partners. */
    private static final int MAX_RIGHT_STRIDE = 32;

    private static final int TRIED_KEYS = 256;
    private static final int SHOWN_PAIRS = 2;

    /** Some names are alike by chance, so at least one in this many must have a partner. */
    private static final int TELLING_SHARE = 10;

    private static final int LEAST_LETTERS = 4;

    private SpellingHint() {}

    static @Nullable Hint find(StepKeys keys, Rereader rereader) {
        KeySample right = keys.samples().right();
        List<KeySample.Drawn> left = keys.samples().unmatchedLeft().rows();
        boolean takesOption = keys.request().query == null
                && keys.join().steps().size() == 1
                && keys.request().matching.loose.isEmpty();
        if (!takesOption || right.stride() > MAX_RIGHT_STRIDE) {
            return null;
        }
        for (int part = 0; part < keys.parts().size(); part++) {
            if (keys.parts().get(part).comparesWords() && areNames(left, part) && areNames(right.rows(), part)) {
                List<SampledKey> tried = SampledKey.spread(SampledKey.distinct(left), TRIED_KEYS);
                List<ClosePairs.Pair> pairs = ClosePairs.find(tried, SampledKey.distinct(right.rows()), part);
                int least = right.stride() > 1 ? SHOWN_PAIRS : 1;
                if (pairs.size() >= least && pairs.size() * right.stride() * TELLING_SHARE >= tried.size()) {
                    // The search for near keys knows nothing of legal forms, and an exact rule is the safer advice.
                    Hint exact = areMostlySameNames(pairs) ? NearMisses.findAmongAll(keys, rereader) : null;
                    return exact != null ? exact : hintOf(keys, part, pairs, rereader);
                }
            }
        }
        return null;
    }

    /** Whether most are words, unlike codes, paths and e-mail addresses, of which one letter makes another. */
    private static boolean areNames(List<KeySample.Drawn> rows, int part) {
        List<KeySample.Drawn> some = SampledKey.spread(rows, Evidence.GLANCED_KEYS);
        int names = 0;
        for (KeySample.Drawn row : some) {
            names += isName(CompositeKey.parts(row.key()).get(part)) ? 1 : 0;
        }
        return 2 * names > some.size();
    }

    private static boolean isName(String text) {
        int letters = 0;
        int digits = 0;
        for (int index = 0; index < text.length(); index++) {
            int kind = Characters.kindOf(text.charAt(index));
            letters += kind == Characters.LETTER ? 1 : 0;
            digits += kind == Characters.DIGIT ? 1 : 0;
        }
        boolean hasWords = text.indexOf(' ') > 0 || text.codePoints().anyMatch(Character::isIdeographic);
        boolean isCode = !hasWords && (digits > 0 || text.contains("@") || text.contains("/") || text.contains("_"));
        return letters >= LEAST_LETTERS && letters > 2 * digits && !isCode;
    }

    private static boolean areMostlySameNames(List<ClosePairs.Pair> pairs) {
        int same = 0;
        for (ClosePairs.Pair pair : pairs) {
            same += pair.isSameName() ? 1 : 0;
        }
        return 2 * same > pairs.size();
    }

    private static Hint hintOf(StepKeys keys, int part, List<ClosePairs.Pair> pairs, Rereader rereader) {
        List<String> shown = new ArrayList<>();
        for (ClosePairs.Pair pair : pairs.subList(0, Math.min(SHOWN_PAIRS, pairs.size()))) {
            String left = WrittenName.of(pair.left(), keys, keys.parts().get(part), Side.LEFT, rereader);
            String right = WrittenName.of(pair.right(), keys, keys.parts().get(part), Side.RIGHT, rereader);
            shown.add(Words.quoted(left) + ", " + Words.quoted(right));
        }
        String example = String.join("; ", shown);
        KeyWriter writer = new KeyWriter(keys, Collections.nCopies(keys.parts().size(), Mend.NONE));
        String option = "--fuzzy " + Words.shellWord(writer.key(part));
        String message = (pairs.size() == 1 ? "an unmatched key of " : "unmatched keys of ") + keys.name(Side.LEFT)
                + (pairs.size() == 1 ? " is spelled nearly as one of " : " are spelled nearly as keys of ")
                + keys.name(Side.RIGHT) + " (" + example + "). If they mean the same, add " + Words.printable(option)
                + MendOptions.warningOfKeptColumns(keys, part);
        return new Hint("spelling", message, example, option);
    }
}
