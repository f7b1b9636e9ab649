package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The hints for keys that differ only in letter case, or only in how a number is spelled. */
final class NearMisses {

    private final StepKeys keys;
    /** The sampled keys that share their rank with another: only those can be near misses. */
    private final List<KeySample.Sampled> left = new ArrayList<>();

    private final List<KeySample.Sampled> right = new ArrayList<>();

    private NearMisses(StepKeys keys) {
        this.keys = keys;
        // A small sample is tried whole, which also finds spellings such as 6.4e2 that rank apart.
        boolean triesAll = keys.unmatchedLeft().size() + keys.right().size() < 2_000;
        Map<Integer, Integer> keysByRank = new HashMap<>();
        for (List<KeySample.Sampled> side : List.of(keys.unmatchedLeft(), keys.right())) {
            for (KeySample.Sampled key : side) {
                keysByRank.put(key.rank(), keysByRank.getOrDefault(key.rank(), 0) + 1);
            }
        }
        for (KeySample.Sampled key : keys.unmatchedLeft()) {
            if (triesAll || keysByRank.getOrDefault(key.rank(), 0) > 1) {
                left.add(key);
            }
        }
        for (KeySample.Sampled key : keys.right()) {
            if (triesAll || keysByRank.getOrDefault(key.rank(), 0) > 1) {
                right.add(key);
            }
        }
    }

    static void addHints(StepKeys keys, List<Hint> hints) {
        boolean mixesCase = keys.traits().mayDifferInCase();
        boolean spellsNumbers = keys.traits().hasOddNumber();
        if (mixesCase || spellsNumbers) {
            NearMisses misses = new NearMisses(keys);
            if (mixesCase) {
                misses.addCase(hints);
            }
            if (spellsNumbers) {
                misses.addNumber(hints);
            }
        }
    }

    private void addCase(List<Hint> hints) {
        KeyEncoder folding = new KeyRule(Match.IGNORE_CASE).newEncoder();
        List<Integer> parts = neededParts(folding, folding);
        Retrial retrial = retrial(parts, folding, folding);
        if (retrial.gainedRows() > 0) {
            hints.add(retrial.toHint("case", "letter case", options(parts, Match.IGNORE_CASE), ""));
        }
    }

    private void addNumber(List<Hint> hints) {
        List<String> marks = keys.traits().hasComma() ? List.of("", ",", ".") : List.of("");
        Hint best = null;
        long bestRows = 0;
        for (String leftMark : marks) {
            for (String rightMark : marks) {
                KeyEncoder leftEncoder = numbers(leftMark);
                KeyEncoder rightEncoder = numbers(rightMark);
                List<Integer> parts = neededParts(leftEncoder, rightEncoder);
                Retrial retrial = retrial(parts, leftEncoder, rightEncoder);
                if (retrial.gainedRows() > bestRows) {
                    bestRows = retrial.gainedRows();
                    String option = options(parts, Match.NUMBER)
                            + (leftMark.isEmpty() ? "" : keys.leftOption("--decimal", leftMark))
                            + (rightMark.isEmpty() ? "" : keys.rightOption("--decimal", rightMark));
                    best = retrial.toHint(
                            "number",
                            "leading zeros or the spelling of a number",
                            option,
                            "",
                            otherText(parts, leftEncoder, rightEncoder));
                }
            }
        }
        if (best != null) {
            hints.add(best);
        }
    }

    private static KeyEncoder numbers(String mark) {
        return new KeyRule(Match.NUMBER, null, mark.isEmpty() ? null : mark.charAt(0)).newEncoder();
    }

    /** A sampled key part that neither encoder can read, or null. */
    private @Nullable String otherText(List<Integer> parts, KeyEncoder leftEncoder, KeyEncoder rightEncoder) {
        for (int part : parts) {
            for (List<KeySample.Sampled> side : List.of(keys.unmatchedLeft(), keys.right())) {
                for (KeySample.Sampled key : side) {
                    String text = key.parts().get(part);
                    if (Retrial.canonical(text, leftEncoder) == null && Retrial.canonical(text, rightEncoder) == null) {
                        return text;
                    }
                }
            }
        }
        return null;
    }

    /** The text parts, less each that the other parts gain as much without. */
    private List<Integer> neededParts(KeyEncoder leftEncoder, KeyEncoder rightEncoder) {
        List<Integer> parts = new ArrayList<>();
        for (int part = 0; part < keys.step().keys().size(); part++) {
            if (keys.isText(part)) {
                parts.add(part);
            }
        }
        long gain = parts.size() > 1 ? retrial(parts, leftEncoder, rightEncoder).gainedRows() : 0;
        for (int index = parts.size() - 1; gain > 0 && index >= 0 && parts.size() > 1; index--) {
            int part = parts.remove(index);
            if (retrial(parts, leftEncoder, rightEncoder).gainedRows() < gain) {
                parts.add(index, part);
            }
        }
        return parts;
    }

    private Retrial retrial(List<Integer> parts, KeyEncoder leftEncoder, KeyEncoder rightEncoder) {
        return new Retrial(
                keys, left, right, Retrial.respelling(parts, leftEncoder), Retrial.respelling(parts, rightEncoder));
    }

    private String options(List<Integer> parts, Match match) {
        StringJoiner options = new StringJoiner(" ");
        for (int part : parts) {
            options.add(keys.matchOption(part, match));
        }
        return options.toString();
    }
}
