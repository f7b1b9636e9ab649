package dev.tenon.internal.hint;

import dev.tenon.Match;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.report.KeySample;
import dev.tenon.internal.report.KeyTraits;
import dev.tenon.internal.report.StepTally;
import dev.tenon.internal.words.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step's samples of keys, with the names that a hint about them needs. */
final class StepKeys {
    private final Plan plan;
    private final int index;
    private final StepTally tally;
    private final KeySample leftSample;
    private final KeySample rightSample;
    private @Nullable List<KeySample.Sampled> unmatchedLeft;
    private @Nullable List<KeySample.Sampled> right;

    StepKeys(Plan plan, int index, StepTally tally) {
        this(plan, index, tally, tally.unmatchedLeftKeys(), tally.rightKeys());
    }

    private StepKeys(Plan plan, int index, StepTally tally, KeySample leftSample, KeySample rightSample) {
        this.plan = plan;
        this.index = index;
        this.tally = tally;
        this.leftSample = leftSample;
        this.rightSample = rightSample;
    }

    StepKeys withSamples(KeySample otherLeft, KeySample otherRight) {
        return new StepKeys(plan, index, tally, otherLeft, otherRight);
    }

    int rightTable() {
        return index + 1;
    }

    boolean canRereadRight() {
        return plan.tables().get(rightTable()).source().storedBytes() >= 0;
    }

    /** Whether the numbers of rows in the samples are the whole truth. */
    boolean isExact() {
        return tally.unmatchedLeftKeys().rate() == 1 && tally.rightKeys().rate() == 1;
    }

    Step step() {
        return plan.steps().get(index);
    }

    StepTally tally() {
        return tally;
    }

    List<KeySample.Sampled> unmatchedLeft() {
        if (unmatchedLeft == null) {
            unmatchedLeft = leftSample.keys(Integer.MAX_VALUE);
        }
        return unmatchedLeft;
    }

    /** Matched and not. */
    List<KeySample.Sampled> right() {
        if (right == null) {
            right = rightSample.keys(Integer.MAX_VALUE);
        }
        return right;
    }

    /** The share of the keys that both samples would hold. */
    double rate() {
        return Math.min(leftSample.rate(), rightSample.rate());
    }

    KeyTraits traits() {
        KeyTraits traits = new KeyTraits();
        traits.add(leftSample.traits());
        traits.add(rightSample.traits());
        return traits;
    }

    String leftName() {
        return step().keys().get(0).leftTable();
    }

    String rightName() {
        return plan.tables().get(index + 1).name();
    }

    /** Whether a part is compared as text, so that another rule could do better. */
    boolean isText(int part) {
        Match match = step().keys().get(part).match();
        return match == Match.TEXT || match == Match.EXACT;
    }

    /** The option that gives a part another rule. */
    String matchOption(int part, Match match) {
        Step.Key key = step().keys().get(part);
        boolean onlyKey = plan.steps().size() == 1 && step().keys().size() == 1;
        boolean qualified =
                plan.steps().size() > 1 || Character.isDigit(key.rightColumn().charAt(0));
        String column = onlyKey ? "" : (qualified ? rightName() + "." : "") + key.rightColumn() + "=";
        return "--match " + Words.shellWord(column + Words.option(match));
    }

    /** A reading option for one table. */
    static String tableOption(String option, String table, String value) {
        return " " + option + " " + Words.shellWord(table + "=" + value);
    }
}
