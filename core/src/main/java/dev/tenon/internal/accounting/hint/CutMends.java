package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes expressions that take off what most unmatched keys of one side have, and the other side's keys lack. */
final class CutMends {
    private static final String SEPARATORS = "-_./:|;#@+~,( ";
    private static final int MOST_AFFIXES = 4;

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
            if (cuts.key.side(side).isText() && !cuts.texts.isEmpty() && !cuts.others.isEmpty()) {
                cuts.addAffixes();
                cuts.addTails();
            }
        }
    }

    private Side opposite() {
        return side == Side.LEFT ? Side.RIGHT : Side.LEFT;
    }

    private void addAffixes() {
        for (String reversedSuffix : prefixes(reversed(texts), reversed(others))) {
            String suffix = reversed(reversedSuffix);
            for (String prefix : prefixes(texts, others)) {
                String rest = restOf(prefix, suffix);
                if (rest != null) {
                    addAffix(Cut.ofAffixes(prefix, suffix, key.match()), rest);
                }
            }
        }
    }

    /** What is left of some key that has both; null if there is none, or nothing is cut. */
    private @Nullable String restOf(String prefix, String suffix) {
        int cut = prefix.length() + suffix.length();
        for (String text : texts) {
            if (cut > 0 && text.length() > cut && text.startsWith(prefix) && text.endsWith(suffix)) {
                return text.substring(prefix.length(), text.length() - suffix.length());
            }
        }
        return null;
    }

    private void addAffix(Cut cut, String rest) {
        if ((Characters.in(rest) & ~Characters.in(others) & ~Characters.MARK) != 0) {
            return;
        }
        add(Cause.AFFIX, cut, null, resemblesOthers(rest));
        if (takesRule) {
            add(
                    Cause.AFFIX,
                    cut,
                    Characters.isNumeral(rest) ? Match.NUMBER : Match.IGNORE_CASE,
                    /* isSuspected= */ false);
        }
    }

    /** The empty one, and the starts of what most texts start with, if most others do not. None ends within a number or a word. */
    private static List<String> prefixes(List<String> texts, List<String> others) {
        List<String> sorted = new ArrayList<>(texts);
        Collections.sort(sorted);
        // What most texts start with, the middle one does.
        String middle = sorted.get(sorted.size() / 2);
        List<String> prefixes = new ArrayList<>(List.of(""));
        for (int end = 1; end < middle.length() && startsMost(middle.substring(0, end), texts); end++) {
            int kind = Characters.kindOf(middle.charAt(end));
            boolean splitsRun = kind <= Characters.LETTER && kind == Characters.kindOf(middle.charAt(end - 1));
            if (!splitsRun && !startsMost(middle.substring(0, end), others)) {
                prefixes.add(middle.substring(0, end));
            }
        }
        prefixes.subList(1, Math.max(1, prefixes.size() - MOST_AFFIXES)).clear();
        return prefixes;
    }

    private static boolean startsMost(String prefix, List<String> texts) {
        int count = 0;
        for (String text : texts) {
            count += text.startsWith(prefix) ? 1 : 0;
        }
        return 2 * count > texts.size();
    }

    private void addTails() {
        for (char separator : SEPARATORS.toCharArray()) {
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
            if (2 * tailed.size() > texts.size()) {
                Cut cut = Cut.ofTail(separator, kept, key.match());
                add(Cause.TAIL, cut, null, resemblesOthers(cut.apply(tailed.get(0))));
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
        Respelling both = rule == null ? Respelling.UNCHANGED : Respelling.under(rule);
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
