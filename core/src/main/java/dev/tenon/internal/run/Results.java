package dev.tenon.internal.run;

import dev.tenon.Changes;
import dev.tenon.Format;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.KeyProfile;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.accounting.change.ChangeCounts;
import dev.tenon.internal.accounting.change.ChangeHints;
import dev.tenon.internal.accounting.hint.Hints;
import dev.tenon.internal.accounting.hint.ReadingHints;
import dev.tenon.internal.accounting.report.RepeatedKeys;
import dev.tenon.internal.accounting.report.StepSamples;
import dev.tenon.internal.accounting.report.StepTally;
import dev.tenon.internal.accounting.report.TaskReport;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.run.engine.Outcome;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Turns what an engine counted into the caller's result. */
final class Results {
    private static final int SAMPLE_KEYS = 10;

    private Results() {}

    static JoinResult.Builder of(Request request, Prepared prepared, Outcome outcome, SideReader sampling) {
        Plan plan = prepared.plan();
        TaskReport report = outcome.report();
        List<TableResult> tables = new ArrayList<>();
        List<ReadOptions> options = new ArrayList<>();

        List<KeyProfile> profiles = new ArrayList<>();
        for (int table = 0; table < prepared.join().tables().size(); table++) {
            tables.add(tableResult(plan, report, table));
            options.add(prepared.join().tables().get(table).options());
        }
        List<StepResult> steps = new ArrayList<>();
        for (int step = 0; step < prepared.join().steps().size(); step++) {
            steps.add(stepResult(
                    plan.tables().get(step + 1).name(),
                    plan.expands() ? null : plan.step(step).matching(),
                    report.step(step)));
            if (plan.counting() == Counting.PROFILE) {
                profiles.add(profile(plan, step, report.step(step), report.samples(step)));
            }
        }
        List<Hint> hints = new ArrayList<>(KeyCellHints.of(prepared.join()));
        for (int table = 0; table < tables.size(); table++) {
            // A query may read one table twice.
            if (options.indexOf(options.get(table)) == table) {
                ReadingHints.add(
                        plan.tables().get(table).source(), report.table(table), options.get(table).advice, hints);
            }
        }
        // A diff by whole rows has no key that advice could change.
        if (outcome.complete() && !(plan.expands() && request.keys.isEmpty())) {
            hints.addAll(Hints.find(request, prepared.join(), plan, report, sampling));
        }
        JoinResult.Builder result = JoinResult.builder(outcome.execution());
        Expansion expansion = prepared.join().expansion();
        if (expansion != null) {
            Changes changes = ChangeCounts.of(
                    expansion.ledger(),
                    report.findings(),
                    tables.get(0).rows() - tables.get(0).filtered());
            if (request.changes.task == ChangeOptions.Task.DIFF) {
                result.diff(changes);
                hints.addAll(ChangeHints.find(prepared.join().tables(), expansion.ledger(), report.findings()));
            } else {
                result.update(changes);
            }
        }
        return result.rowsWritten(report.rowsWritten())
                .filteredAfterJoin(expansion == null ? report.droppedPairs() : 0)
                .complete(outcome.complete())
                .pipeClosed(outcome.readerHasGone())
                .tables(tables)
                .steps(steps)
                .hints(List.copyOf(hints))
                .keys(profiles);
    }

    private static TableResult tableResult(Plan plan, TaskReport report, int table) {
        ScanCounts scan = report.table(table);
        TableResult.Builder result = TableResult.builder(
                        plan.tables().get(table).name())
                .reading(reading(plan.tables().get(table).source()))
                .rows(scan.rows)
                .padded(scan.padded)
                .skipped(scan.skipped)
                .rejected(scan.rejected)
                .filtered(scan.filtered);
        if (plan.steps().isEmpty()) {
            return result.build();
        }
        StepTally own = report.step(Math.max(0, table - 1));
        long matched = table == 0 ? own.leftMatchedRows() : own.rightMatchedRows();
        result.matched(matched).unmatched(scan.rows - scan.filtered - matched);
        return table == 0
                ? result.blankKeys(own.leftBlankRows())
                        .multiplied(own.multipliedRows())
                        .build()
                : result.blankKeys(own.rightBlankRows())
                        .passedOver(own.passedOverRows())
                        .build();
    }

    private static StepResult stepResult(String table, @Nullable Matching matching, StepTally tally) {
        List<StepResult.KeySet> keySets = new ArrayList<>();
        for (int round = 0;
                matching != null
                        && matching.rounds().size() > 1
                        && round < matching.rounds().size();
                round++) {
            keySets.add(new StepResult.KeySet(matching.rounds().get(round).name(), tally.matchedRows(round)));
        }
        return StepResult.builder(table)
                .keySets(keySets)
                .looseMatches(tally.loose().result())
                .rows(tally.leftMatchedRows() + tally.leftUnmatchedRows())
                .matched(tally.leftMatchedRows())
                .unmatched(tally.leftUnmatchedRows())
                .multiplied(tally.multipliedRows())
                .build();
    }

    static String reading(Source source) {
        StringJoiner words = new StringJoiner(", ");
        if (source.files().size() > 1) {
            words.add(Words.count(source.files().size(), "file"));
        }
        if (source.firstContent() instanceof RecordContent || source.format() == Format.HIVE) {
            words.add(Words.option(source.format()));
        }
        for (Setting setting : source.firstContent().settings()) {
            if (setting.notable()) {
                words.add(
                        setting.value().equals("none")
                                ? "no " + setting.name()
                                : setting.name() + " " + setting.value());
            }
        }
        return words.toString();
    }

    private static KeyProfile profile(Plan plan, int step, StepTally tally, StepSamples samples) {
        List<KeyProfile.HeavyKey> heaviest = new ArrayList<>();
        for (RepeatedKeys.Counted key : tally.heavyKeys().heaviest(SAMPLE_KEYS)) {
            heaviest.add(new KeyProfile.HeavyKey(key.key(), key.leftRows(), key.rightRows()));
        }
        String first = plan.tables().get(0).name();
        String left = step == 0
                ? first
                : first
                        + (step == 1 ? " + " : " + ... + ")
                        + plan.tables().get(step).name();
        boolean keyed = plan.step(step).showsKeys();
        return new KeyProfile(
                left,
                plan.tables().get(step + 1).name(),
                tally.matchesPerRow(),
                List.copyOf(heaviest),
                samples.unmatchedLeft().someUnmatched(keyed ? SAMPLE_KEYS : 0),
                samples.right().someUnmatched(keyed ? SAMPLE_KEYS : 0));
    }
}
