package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Proposes expressions that take off what several unmatched keys of one side have, and the other side's keys lack. */
final class CutMends {
    private static final String SEPARATORS = "-_./:|;#@+~,( ";
    private static final int MOST_AFFIXES = 6;

    /** An affix is proposed if one key in this many has it. Only one that most have is suspected. */
    private static final int LEAST_SHARE = 8;

    private final KeyPart key;
    private final Side side;
    private final boolean takesRule;
    private final List<String> texts;
    private final List<String> others;
    private final List<Mend> mends;

    private CutMends(StepKeys keys, int part, Side side, Evidence evidence, List<Mend> mends) {
        this.key = keys.parts().get(part);
        this.side = side;
        this.takesRule = keys.takesRule(part) && key.comparesWords();
        this.texts = evidence.unmatchedTexts(side, part);
        this.others = evidence.texts(opposite(), part, Evidence.GLANCED_KEYS);
        this.mends = mends;
        others.addAll(evidence.unmatchedTexts(opposite(), part));
        // A sign or a fraction is part of a number's value.
        for (int index = texts.size() - 1; index >= 0; index--) {
            if (Characters.isNumeral(texts.get(index))) {
                texts.remove(index);
            }
        }
    }

    static void add(StepKeys keys, int part, Evidence evidence, List<Mend> mends) {
        for (Side side : Side.values()) {
            CutMends cuts = new CutMends(keys, part, side, evidence, mends);
            if (cuts.key.side(side).isText()
                    && cuts.texts.size() >= Retrial.leastKeysOfCut(keys)
                    && !cuts.others.isEmpty()) {
                cuts.addAffixes();
                cuts.addTails();
            }
        }
    }

    private Side opposite() {
        return side == Side.LEFT ? Side.RIGHT : Side.LEFT;
    }

    private void addAffixes() {
        List<String> prefixes = prefixes(texts, others);
        for (String suffix : reversed(prefixes(reversed(texts), reversed(others)))) {
            for (String prefix : prefixes) {
                List<String> rests = restsOf(prefix, suffix);
                if (isCommon(rests.size(), texts)) {
                    addAffix(Cut.ofAffixes(prefix, suffix, key.match()), rests);
                }
            }
        }
    }

    private static boolean isCommon(int count, List<String> texts) {
        return isMost(count, texts) || (count > 1 && count * LEAST_SHARE >= texts.size());
    }

    private static boolean isMost(int count, List<String> texts) {
        return 2 * count > texts.size();
    }

    /** What is left of the texts that have both; none if nothing is cut. */
    private List<String> restsOf(String prefix, String suffix) {
        int cut = prefix.length() + suffix.length();
        List<String> rests = new ArrayList<>();
        for (String text : texts) {
            if (cut > 0 && text.length() > cut && text.startsWith(prefix) && text.endsWith(suffix)) {
                rests.add(text.substring(prefix.length(), text.length() - suffix.length()));
            }
        }
        return rests;
    }

    private void addAffix(Cut cut, List<String> rests) {
        String rest = rests.get(0);
        boolean fits = false;
        for (String other : others) {
            fits |= (Characters.in(other) | Characters.MARK) == (Characters.in(rest) | Characters.MARK);
        }
        if (!fits) {
            return;
        }
        add(Cause.AFFIX, cut, null, isMost(rests.size(), texts) && resemblesOthers(rest));
        if (takesRule) {
            add(
                    Cause.AFFIX,
                    cut,
                    Characters.isNumeral(rest) ? Match.NUMBER : Match.IGNORE_CASE,
                    /* isSuspected= */ false);
        }
    }

    /** The empty one, and some that are common among the texts and not among the others. None splits a number or a word. */
    private static List<String> prefixes(List<String> texts, List<String> others) {
        List<String> sorted = new ArrayList<>(texts);
        Collections.sort(sorted);
        // Texts with one prefix are next to each other, so the middle one has any that most have.
        List<String> models = new ArrayList<>(List.of(sorted.get(sorted.size() / 2)));
        models.addAll(SampledKey.spread(sorted, LEAST_SHARE));
        Set<String> prefixes = new LinkedHashSet<>(List.of(""));
        for (String model : models) {
            for (int end = model.length() - 1; end > 0 && prefixes.size() <= MOST_AFFIXES; end--) {
                String prefix = model.substring(0, end);
                if (!splitsRun(model, end)
                        && isCommon(countStarting(prefix, texts), texts)
                        && !isMost(countStarting(prefix, others), others)
                        && !splitsAny(prefix, texts)
                        && !splitsAny(prefix, others)) {
                    prefixes.add(prefix);
                }
            }
        }
        return new ArrayList<>(prefixes);
    }

    private static boolean splitsRun(String text, int at) {
        int kind = Characters.kindOf(text.charAt(at));
        return kind <= Characters.LETTER && kind == Characters.kindOf(text.charAt(at - 1));
    }

    private static boolean splitsAny(String prefix, List<String> texts) {
        for (String text : texts) {
            if (text.length() > prefix.length() && text.startsWith(prefix) && splitsRun(text, prefix.length())) {
                return true;
            }
        }
        return false;
    }

    private static int countStarting(String prefix, List<String> texts) {
        int count = 0;
        for (String text : texts) {
            count += text.startsWith(prefix) ? 1 : 0;
        }
        return count;
    }

    private void addTails() {
        for (int index = 0; index < SEPARATORS.length(); index++) {
            char separator = SEPARATORS.charAt(index);
            int kept = 0;
            for (String other : others) {
                kept = Math.max(kept, count(separator, other));
            }
            List<String> tailed = new ArrayList<>();
            for (String text : texts) {
                if (count(separator, text) > kept && text.charAt(0) != separator) {
                    tailed.add(text);
                }
            }
            if (isCommon(tailed.size(), texts)) {
                Cut cut = Cut.ofTail(separator, kept, key.match());
                add(Cause.TAIL, cut, null, isMost(tailed.size(), texts) && resemblesOthers(cut.apply(tailed.get(0))));
            }
        }
    }

    private static int count(char separator, String text) {
        int count = 0;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            count++;
        }
        return count;
    }

    private boolean resemblesOthers(String text) {
        for (String other : others) {
            if (Math.abs(other.length() - text.length()) <= 2 && Characters.in(other) == Characters.in(text)) {
                return true;
            }
        }
        return false;
    }

    private void add(Cause cause, Cut cut, @Nullable Match rule, boolean isSuspected) {
        // What is left of text that meets a typed number is read as a number.
        boolean meetsNumber =
                key.match() == Match.NUMBER && key.side(side).notation().decimalMark() == null;
        Respelling both = rule != null
                ? Respelling.under(rule)
                : meetsNumber ? Respelling.under(Match.NUMBER) : Respelling.UNCHANGED;
        Mend mend = new Mend(cause, rule, both, both, isSuspected, "").cutting(side, cut);
        mends.add(mend);
        if (cause == Cause.AFFIX && key.side(opposite()).isText() && changesAny(cut, others)) {
            mends.add(mend.cutting(opposite(), cut));
        }
    }

    private static boolean changesAny(Cut cut, List<String> texts) {
        return texts.stream().anyMatch(text -> !cut.apply(text).equals(text));
    }

    private static List<String> reversed(List<String> texts) {
        List<String> reversed = new ArrayList<>();
        for (String text : texts) {
            reversed.add(reversed(text));
        }
        return reversed;
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
