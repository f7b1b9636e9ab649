package dev.tenon.internal.accounting.hint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Hint;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Matches the sampled keys again, with some parts spelled under another rule, and counts the rows that would gain. */
final class Retrial {
    private final StepKeys keys;
    private double leftRows;
    private double rightRows;
    private long exampleRows;
    private String example = "";

    /** Respells the parts of a key. */
    interface Respelling {
        List<String> of(List<String> parts);
    }

    Retrial(
            StepKeys keys,
            List<KeySample.Sampled> left,
            List<KeySample.Sampled> right,
            Respelling leftSpelling,
            Respelling rightSpelling) {
        this.keys = keys;
        Map<List<String>, KeySample.Sampled> rightBySpelling = new HashMap<>();
        Map<List<String>, KeySample.Sampled> leftBySpelling = new HashMap<>();
        for (KeySample.Sampled key : right) {
            rightBySpelling.putIfAbsent(rightSpelling.of(key.parts()), key);
            if (key.matchedRows() > 0) {
                leftBySpelling.putIfAbsent(leftSpelling.of(key.parts()), key);
            }
        }
        for (KeySample.Sampled key : left) {
            leftBySpelling.putIfAbsent(leftSpelling.of(key.parts()), key);
            leftRows += gain(key, rightBySpelling.get(leftSpelling.of(key.parts())));
        }
        for (KeySample.Sampled key : leftRows > 0 ? List.<KeySample.Sampled>of() : right) {
            if (key.matchedRows() == 0) {
                rightRows += gain(key, leftBySpelling.get(rightSpelling.of(key.parts())));
            }
        }
    }

    /** Equal keys that are unmatched failed a further condition, and no rule mends that. */
    private double gain(KeySample.Sampled key, KeySample.@Nullable Sampled partner) {
        if (partner == null || partner.text().equals(key.text())) {
            return 0;
        }
        if (key.unmatchedRows() > exampleRows) {
            exampleRows = key.unmatchedRows();
            example = Words.quoted(key.text()) + ", " + Words.quoted(partner.text());
        }
        return keys.estimatedRows(key);
    }

    /** Respells the given parts with an encoder. A part that it cannot read stays as it is. */
    static Respelling respelling(List<Integer> changedParts, KeyEncoder encoder) {
        return parts -> {
            List<String> changed = new ArrayList<>(parts);
            for (int part : changedParts) {
                changed.set(part, Objects.requireNonNullElse(canonical(parts.get(part), encoder), parts.get(part)));
            }
            return changed;
        };
    }

    /** Null if the encoder cannot read it. */
    static @Nullable String canonical(String text, KeyEncoder encoder) {
        Block out = new Block(text.length());
        try {
            encoder.append(Value.of(Kind.TEXT, text), out);
            return new String(out.bytes(), 0, out.length(), UTF_8);
        } catch (BadRowException e) {
            return null;
        }
    }

    /** An estimate, unless the samples are whole. */
    long gainedRows() {
        return Math.round(leftRows + rightRows);
    }

    /** For spellings that rank apart, of which the samples hold both only by chance. */
    void scaleForChance() {
        leftRows /= keys.chanceRate();
        rightRows /= keys.chanceRate();
    }

    /** @param difference what the rows differ in, after "differ only in" */
    Hint toHint(String cause, String difference, String option, String caveat) {
        StepKeys.Certainty certainty = leftRows > 0 ? keys.leftCertainty() : keys.sampleCertainty();
        long rows = certainty == StepKeys.Certainty.ESTIMATE ? Words.roughly(leftRows + rightRows) : gainedRows();
        if (leftRows > 0) {
            rows = Math.min(
                    rows, keys.tally().leftUnmatchedRows() - keys.tally().leftBlankRows());
        }
        String qualifier = switch (certainty) {
            case EXACT -> "";
            case ESTIMATE -> "about ";
            case AT_LEAST -> "at least ";
        };
        String message = qualifier + Words.count(rows, "unmatched row") + " of "
                + (leftRows > 0 ? keys.leftName() : keys.rightName()) + (rows == 1 ? " differs" : " differ")
                + " only in " + difference + " (" + example + "). Try " + option + caveat;
        return new Hint(cause, message, example, option);
    }

    /** The same for a rule that refuses other text, so that the option has to say what becomes of it. */
    Hint toHint(String cause, String difference, String option, String caveat, @Nullable String otherText) {
        return otherText == null
                ? toHint(cause, difference, option, caveat)
                : toHint(
                        cause,
                        difference,
                        option + " --rejects rejects.csv",
                        ", which sets aside the rows whose keys are not " + cause + "s, such as "
                                + Words.quoted(otherText) + caveat);
    }
}
