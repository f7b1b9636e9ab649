package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words the best retrial as a hint. It gives an option only if following that loses no row and stops no run. */
final class MendHint {
    private final StepKeys keys;
    private final Evidence evidence;
    private Retrial retrial;

    MendHint(StepKeys keys, Evidence evidence, Retrial retrial) {
        this.keys = keys;
        this.evidence = evidence;
        this.retrial = retrial;
    }

    Hint toHint(boolean hasAllPartners) {
        if (refusedText() != null && (keys.keepsUnmatchedRows() || retrial.lost != null)) {
            avoidRefusals();
        }
        Set<String> differences = new LinkedHashSet<>();
        Set<String> caveats = new LinkedHashSet<>();
        String cause = "";
        for (Mend mend : retrial.mends) {
            if (mend.cause() != Cause.NONE) {
                cause = cause.isEmpty() ? Words.option(mend.cause()) : cause;
                differences.add(mend.cause().difference);
                caveats.add(mend.caveat());
            }
        }
        String finding = countedRows(hasAllPartners) + " only in " + String.join(", and in ", differences) + " ("
                + retrial.example + ")";
        String obstacle = obstacle();
        if (obstacle != null) {
            return new Hint(cause, finding + ", but " + obstacle, retrial.example, "");
        }
        MendOptions advice = new MendOptions(keys, retrial.mends, refusedText());
        String doubt = retrial.confusion.isEmpty() ? "" : ". Check it: " + retrial.confusion;
        return new Hint(
                cause,
                finding + ". " + advice.sentence() + advice.warningOfAmbiguity() + String.join("", caveats) + doubt,
                retrial.example,
                advice.option());
    }

    private String countedRows(boolean hasAllPartners) {
        long stride = keys.samples().unmatchedLeft().stride();
        long estimate = stride == 1 ? retrial.gainedRows : Words.roughly((double) retrial.gainedRows * stride);
        long rows = Math.min(
                estimate, keys.tally().leftUnmatchedRows() - keys.tally().leftBlankRows());
        return (!hasAllPartners ? "at least " : stride > 1 ? "about " : "") + Words.count(rows, "unmatched row")
                + " of " + keys.name(Side.LEFT) + (rows == 1 ? " differs" : " differ");
    }

    /** Why no option is safe, or null. */
    private @Nullable String obstacle() {
        if (retrial.lost != null) {
            return "an option that pairs them would part the rows that match on " + retrial.lost.quoted();
        }
        if (!retrial.isHarmless()) {
            return retrial.confusion + ", so they may be different keys";
        }
        String refused = keys.keepsUnmatchedRows() ? refusedText() : null;
        return refused == null ? null : "the rule that pairs them would refuse " + Words.quoted(refused);
    }

    private @Nullable String refusedText() {
        for (int part = 0; part < retrial.mends.size(); part++) {
            for (Side side : Side.values()) {
                String text = refusedText(retrial.mends.get(part), part, side);
                if (text != null) {
                    return text;
                }
            }
        }
        return null;
    }

    private @Nullable String refusedText(Mend mend, int part, Side side) {
        for (String text : mend.rule() == null ? List.<String>of() : evidence.texts(side, part, Integer.MAX_VALUE)) {
            if (mend.side(side).of(text) == null) {
                return text;
            }
        }
        return null;
    }

    /** Puts an expression in place of each rule that refuses some keys, or else before it. */
    private void avoidRefusals() {
        for (int part = 0; part < retrial.mends.size(); part++) {
            Mend mend = retrial.mends.get(part);
            Match rule = mend.rule();
            Mend guarded = mend;
            boolean refuses = false;
            for (Side side : Side.values()) {
                if (rule != null && refusedText(mend, part, side) != null) {
                    guarded = guarded.cutting(side, Cut.ofOtherText(rule));
                    refuses = true;
                }
            }
            if (refuses && !(mend.cause() == Cause.NUMBER && adopts(part, withoutZeros(part)))) {
                adopts(part, guarded);
            }
        }
    }

    private Mend withoutZeros(int part) {
        Respelling plain =
                Respelling.UNCHANGED.cutting(Cut.ofZeros(keys.parts().get(part).match()));
        return new Mend(Cause.NUMBER, null, plain, plain);
    }

    /** Takes another mend for a part if that gains as much. */
    private boolean adopts(int part, Mend mend) {
        List<Mend> mends = new ArrayList<>(retrial.mends);
        mends.set(part, mend);
        Retrial other = new Retrial(keys, evidence, mends);
        boolean gainsAsMuch = other.gainedRows >= retrial.gainedRows;
        retrial = gainsAsMuch ? other : retrial;
        return gainsAsMuch;
    }
}
