package dev.tenon.internal.run;

import dev.tenon.Cardinality;
import dev.tenon.Changes;
import dev.tenon.CheckFailedException;
import dev.tenon.CheckResult;
import dev.tenon.CheckResult.Verdict;
import dev.tenon.DataException;
import dev.tenon.JoinResult;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Gives a verdict on each check of a request. An engine enforces two of them, by ending the run if they fail. */
final class Checks {
    private static final String VALIDATE = "--validate";
    private static final String REQUIRE_MATCH = "--require-match";
    private static final String FAIL_ABOVE = "--fail-above";

    static final String REQUIRE_SAME = "--require-same";

    private Checks() {}

    /** @param requiredPercents by the number of their table */
    static List<CheckResult> ofCounts(Request request, Map<Integer, BigDecimal> requiredPercents, JoinResult counts) {
        List<CheckResult> checks = new ArrayList<>();
        Cardinality cardinality = request.cardinality;
        if (cardinality != null) {
            checks.add(
                    counts.complete()
                            ? passed(VALIDATE, "the join is " + spelling(cardinality))
                            : notReached(VALIDATE));
        }
        for (Map.Entry<Integer, BigDecimal> required : requiredPercents.entrySet()) {
            checks.add(
                    counts.complete()
                            ? requireMatch(counts, required.getKey(), required.getValue())
                            : notReached(REQUIRE_MATCH));
        }
        if (request.failAboveRows != Long.MAX_VALUE) {
            // LIMIT ends the output where it is meant to end. A closed pipe does not.
            checks.add(
                    counts.complete() || !counts.pipeClosed()
                            ? passed(FAIL_ABOVE, "the output stays within " + Words.count(request.failAboveRows, "row"))
                            : notReached(FAIL_ABOVE));
        }
        if (request.changes.requiresSame) {
            checks.add(requireSame(counts.diff().orElseThrow()));
        }
        return checks;
    }

    /** For a run that {@code failure} ended before there were counts. */
    static List<CheckResult> ofFailure(Request request, Throwable failure) {
        List<String> options = new ArrayList<>();
        if (request.cardinality != null) {
            options.add(VALIDATE);
        }
        options.addAll(Collections.nCopies(request.requiredPercents.size(), REQUIRE_MATCH));
        if (request.failAboveRows != Long.MAX_VALUE) {
            options.add(FAIL_ABOVE);
        }
        if (request.changes.requiresSame) {
            options.add(REQUIRE_SAME);
        }
        List<CheckResult> checks = new ArrayList<>();
        for (String option : options) {
            checks.add(
                    failure instanceof CheckFailedException failed
                                    && failed.option().equals(option)
                            ? new CheckResult(option, Verdict.FAILED, String.valueOf(failed.getMessage()))
                            : notReached(option));
        }
        return checks;
    }

    private static CheckResult requireSame(Changes changes) {
        if (changes.isEmpty()) {
            return passed(REQUIRE_SAME, "the tables have the same " + Words.count(changes.same(), "row"));
        }
        StringJoiner found = new StringJoiner(", ", REQUIRE_SAME + " failed: ", "");
        long[] counts = {
            changes.changed(),
            changes.removed(),
            changes.added(),
            changes.onlyInOld().size(),
            changes.onlyInNew().size()
        };
        List<String> fates = List.of("changed", "removed", "added", "removed", "added");
        for (int kind = 0; kind < counts.length; kind++) {
            if (counts[kind] > 0) {
                found.add(Words.count(counts[kind], kind < 3 ? "row" : "column") + " " + fates.get(kind));
            }
        }
        return new CheckResult(REQUIRE_SAME, Verdict.FAILED, found.toString());
    }

    /** An update's fixes are checked as by {@code --validate}, but a repeat is a fault in the data. */
    static RuntimeException inTermsOf(Request request, RuntimeException failure) {
        return request.changes.task == ChangeOptions.Task.UPDATE
                        && failure instanceof CheckFailedException failed
                        && failed.option().equals(VALIDATE)
                ? new DataException(String.valueOf(failed.getMessage()).substring((VALIDATE + " failed: ").length())
                        + ". To choose one of the fixes, add --multiple first or --multiple last")
                : failure;
    }

    /** The first table must match at each step. */
    private static CheckResult requireMatch(JoinResult counts, int index, BigDecimal percent) {
        TableResult table = counts.tables().get(index);
        if (table.matched() + table.unmatched() + table.rejected() == 0) {
            String why = table.rows() == 0 ? " has no rows" : " has no rows that pass WHERE";
            return failed(table.name() + why);
        }
        List<Share> shares = new ArrayList<>();
        if (index > 0 || counts.steps().size() == 1) {
            shares.add(new Share(table, table.matched(), table.unmatched(), "row", ""));
        } else {
            for (StepResult step : counts.steps()) {
                String noun = shares.isEmpty() ? "row" : "joined row";
                shares.add(new Share(table, step.matched(), step.unmatched(), noun, " in " + step.table()));
            }
        }
        String must = ", and " + percent.toPlainString() + "% must";
        StringJoiner found = new StringJoiner("; ", "", must);
        for (Share share : shares) {
            if (share.isBelow(percent)) {
                return failed(share.describe() + must);
            }
            found.add(share.describe());
        }
        return passed(REQUIRE_MATCH, found.toString());
    }

    /** A rejected row counts as one that did not match. */
    private record Share(TableResult table, long matched, long unmatched, String noun, String where) {
        long rows() {
            return matched + unmatched + table.rejected();
        }

        boolean isBelow(BigDecimal percent) {
            return BigDecimal.valueOf(matched)
                            .scaleByPowerOfTen(2)
                            .compareTo(percent.multiply(BigDecimal.valueOf(rows())))
                    < 0;
        }

        String describe() {
            return Words.number(matched) + " of the " + Words.count(rows(), noun) + " of " + table.name() + " matched"
                    + where + " (" + Words.percent(matched, rows())
                    + (table.rejected() == 0 ? "" : "; " + Words.number(table.rejected()) + " rejected") + ")";
        }
    }

    private static String spelling(Cardinality cardinality) {
        return switch (cardinality) {
            case ONE_TO_ONE -> "1:1";
            case ONE_TO_MANY -> "1:m";
            case MANY_TO_ONE -> "m:1";
        };
    }

    private static CheckResult passed(String option, String finding) {
        return new CheckResult(option, Verdict.PASSED, option + " passed: " + finding);
    }

    private static CheckResult failed(String finding) {
        return new CheckResult(REQUIRE_MATCH, Verdict.FAILED, REQUIRE_MATCH + " failed: " + finding);
    }

    private static CheckResult notReached(String option) {
        return new CheckResult(option, Verdict.NOT_REACHED, option + " has no verdict: the run ended first");
    }
}
