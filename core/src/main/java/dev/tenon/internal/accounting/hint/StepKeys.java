package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.accounting.report.KeySample;
import dev.tenon.internal.accounting.report.KeyTraits;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One step's samples of keys, with the names that a hint about them needs. */
final class StepKeys {
    private final Plan plan;
    private final List<String> optionNames;
    private final int index;
    private final StepTally tally;
    private final KeyTraits traits = new KeyTraits();

    /** The ranks whose left keys were looked up in the right table, and so stand for themselves alone. */
    private final Set<Integer> lookedUpRanks = new HashSet<>();

    private final List<KeySample.Sampled> unmatchedLeft;
    private final List<KeySample.Sampled> right;
    private Certainty leftCertainty;

    /** How a number of rows stands to the true one. */
    enum Certainty {
        EXACT,
        ESTIMATE,
        AT_LEAST
    }

    /** @param optionNames what reading options call each table, which in a query is not its alias */
    StepKeys(Plan plan, List<String> optionNames, int index, StepTally tally) {
        this.plan = plan;
        this.optionNames = optionNames;
        this.index = index;
        this.tally = tally;
        this.unmatchedLeft = tally.unmatchedLeftKeys().keys();
        this.right = tally.rightKeys().keys();
        this.leftCertainty = sampleCertainty();
        traits.add(tally.unmatchedLeftKeys().traits());
        traits.add(tally.rightKeys().traits());
    }

    /** The samples, with some left keys and the right keys that were found to rank with them. */
    StepKeys with(KeySample leftKeys, KeySample found, Certainty certainty) {
        StepKeys keys = new StepKeys(plan, optionNames, index, tally);
        List<KeySample.Sampled> lookedUp = leftKeys.keys();
        List<KeySample.Sampled> partners = found.keys();
        Set<Integer> foundRanks = new HashSet<>();
        partners.forEach(key -> foundRanks.add(key.rank()));
        // A table that was not read to its end may hold the partners of the others.
        lookedUp.removeIf(key -> certainty != Certainty.EXACT && !foundRanks.contains(key.rank()));
        lookedUp.forEach(key -> keys.lookedUpRanks.add(key.rank()));
        keys.unmatchedLeft.removeIf(keys::isLookedUp);
        keys.unmatchedLeft.addAll(lookedUp);
        keys.right.removeIf(keys::isLookedUp);
        partners.stream().filter(keys::isLookedUp).forEach(keys.right::add);
        keys.traits.add(leftKeys.traits());
        keys.traits.add(found.traits());
        keys.leftCertainty = certainty;
        return keys;
    }

    private boolean isLookedUp(KeySample.Sampled key) {
        return lookedUpRanks.contains(key.rank());
    }

    Certainty leftCertainty() {
        return leftCertainty;
    }

    Certainty sampleCertainty() {
        return rate() == 1 ? Certainty.EXACT : Certainty.ESTIMATE;
    }

    Step step() {
        return plan.steps().get(index);
    }

    StepTally tally() {
        return tally;
    }

    KeyTraits traits() {
        return traits;
    }

    List<KeySample.Sampled> unmatchedLeft() {
        return unmatchedLeft;
    }

    /** Matched and not. */
    List<KeySample.Sampled> right() {
        return right;
    }

    /** The share of the keys that both samples would hold. */
    double rate() {
        return Math.min(tally.unmatchedLeftKeys().rate(), tally.rightKeys().rate());
    }

    /** How many unmatched rows of the whole table a key stands for. */
    double estimatedRows(KeySample.Sampled key) {
        return key.unmatchedRows() / (isLookedUp(key) ? 1 : rate());
    }

    /** If the two keys of a pair rank apart, the samples hold this much less of the pairs than {@link #rate}. */
    double chanceRate() {
        return Math.max(tally.unmatchedLeftKeys().rate(), tally.rightKeys().rate());
    }

    String leftName() {
        return step().keys().get(0).leftTable();
    }

    int rightTable() {
        return index + 1;
    }

    String rightName() {
        return plan.tables().get(rightTable()).name();
    }

    boolean isFirst() {
        return index == 0;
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

    String leftOption(String option, String value) {
        int table = 0;
        while (!plan.tables().get(table).name().equals(leftName())) {
            table++;
        }
        return readingOption(option, table, value);
    }

    String rightOption(String option, String value) {
        return readingOption(option, rightTable(), value);
    }

    private String readingOption(String option, int table, String value) {
        return " " + option + " " + Words.shellWord(optionNames.get(table) + "=" + value);
    }
}
