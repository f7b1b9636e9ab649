package dev.tenon.internal.cli;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.tenon.CheckResult;
import dev.tenon.Engine;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.io.StringWriter;
import java.io.Writer;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The page of {@code --report}. The template escapes every value, and has no script and no outside request. */
final class HtmlReport {
    private static final String TEMPLATE = "dev/tenon/internal/cli/report.html.mustache";
    private static final DateTimeFormatter STARTED = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    // The template reads these records by the names of their components.
    record Page(
            String title,
            Ending ending,
            boolean hasChecks,
            List<CheckLine> checks,
            List<ChangeCards> changes,
            boolean counted,
            List<RowsCard> tables,
            boolean hasSteps,
            List<RowsCard> steps,
            List<MatchCards> matches,
            boolean hasHints,
            List<HintCard> hints,
            List<KeyCards> profiles,
            String command,
            String version) {}

    /** Its texts are empty where there is nothing to say. */
    record Ending(
            String failure,
            String error,
            boolean published,
            boolean complete,
            String rowsWritten,
            String filteredAfterJoin,
            String started,
            String ran) {}

    record CheckLine(String style, String verdict, String message) {}

    record HintCard(String cause, String before, String option, String after) {}

    private HtmlReport() {}

    static String of(JoinResult result, List<String> arguments) {
        List<TableResult> tables = result.tables();
        List<StepResult> steps = result.steps();
        Page page = new Page(
                title(result, arguments.get(0)),
                ending(result),
                !result.checks().isEmpty(),
                result.checks().stream().map(HtmlReport::check).toList(),
                ChangeCards.of(result).stream().toList(),
                !tables.isEmpty(),
                tables.stream()
                        .map(steps.isEmpty() ? RowsCard::ofLoneTable : RowsCard::ofTable)
                        .toList(),
                steps.size() > 1,
                IntStream.range(0, steps.size())
                        .mapToObj(step -> RowsCard.ofStep(step + 1, steps.get(step)))
                        .toList(),
                steps.stream().map(MatchCards::of).flatMap(Optional::stream).toList(),
                !result.hints().isEmpty(),
                result.hints().stream().map(HtmlReport::hint).toList(),
                result.diff().isPresent()
                        ? List.of()
                        : result.keys().stream().map(KeyCards::of).toList(),
                Passwords.commandWithout(arguments),
                Version.current());
        DefaultMustacheFactory templates = new DefaultMustacheFactory() {
            @Override
            public void encode(String value, Writer writer) {
                super.encode(Words.printable(value), writer);
            }
        };
        return templates.compile(TEMPLATE).execute(new StringWriter(), page).toString();
    }

    private static String title(JoinResult result, String command) {
        List<String> tables = result.tables().stream().map(TableResult::name).toList();
        if (command.equals("diff")) {
            return tables.isEmpty() ? "Diff" : "Changes from " + String.join(" to ", tables);
        }
        if (command.equals("update")) {
            return tables.isEmpty() ? "Update" : "Update of " + String.join(" from ", tables);
        }
        return switch (tables.size()) {
            case 0 -> "Join";
            case 1 -> "Query of " + tables.get(0);
            case 2 -> "Join of " + String.join(" and ", tables);
            default -> "Join of " + Words.count(tables.size(), "table");
        };
    }

    private static Ending ending(JoinResult result) {
        JoinResult.Execution execution = result.execution();
        boolean checkFailed = result.checks().stream().anyMatch(check -> check.verdict() == CheckResult.Verdict.FAILED);
        String strategy = execution.strategy().isEmpty() ? "" : ", " + execution.strategy();
        return new Ending(
                result.error().isEmpty() ? "" : checkFailed ? "A check failed" : "The run failed",
                Passwords.hide(result.error().orElse("")),
                result.published(),
                result.complete(),
                Words.count(result.rowsWritten(), "row"),
                result.filteredAfterJoin() == 0 ? "" : Words.count(result.filteredAfterJoin(), "joined row"),
                STARTED.format(result.started()),
                Summary.seconds(result.elapsed())
                        + (execution.engine() == Engine.LOCAL ? "" : " on " + Summary.clusterOf(execution) + strategy)
                        + Summary.spilling(execution));
    }

    private static CheckLine check(CheckResult check) {
        String style = switch (check.verdict()) {
            case PASSED -> "good";
            case FAILED -> "bad";
            case NOT_REACHED -> "soft";
        };
        // The verdict has a column of its own.
        String finding = check.message().replaceFirst(" (passed|failed):", ":");
        return new CheckLine(style, Words.option(check.verdict()).replace('-', ' '), Passwords.hide(finding));
    }

    private static HintCard hint(Hint hint) {
        String message = hint.message();
        int start = message.lastIndexOf(hint.option());
        return start < 0
                ? new HintCard(hint.cause(), message, "", "")
                : new HintCard(
                        hint.cause(),
                        message.substring(0, start),
                        hint.option(),
                        message.substring(start + hint.option().length()));
    }
}
