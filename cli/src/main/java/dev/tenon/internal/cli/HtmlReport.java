package dev.tenon.internal.cli;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.tenon.Engine;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.KeyProfile;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of {@code --report}. The template escapes every value, and has no script and no outside request. */
final class HtmlReport {
    private static final String TEMPLATE = "dev/tenon/internal/cli/report.html.mustache";

    private HtmlReport() {}

    static String of(JoinResult result, List<String> arguments, Duration elapsed) {
        JoinResult.Execution execution = result.execution();
        List<String> names = result.tables().stream().map(TableResult::name).toList();
        Map<String, Object> page = new HashMap<>();
        page.put(
                "title",
                names.size() == 2
                        ? Words.printable(names.get(0) + " and " + names.get(1))
                        : Words.count(names.size(), "table"));
        page.put("rowsWritten", Words.count(result.rowsWritten(), "row"));
        page.put("complete", result.complete());
        page.put(
                "ran",
                Words.printable(Summary.seconds(elapsed)
                        + (execution.engine() == Engine.LOCAL ? "" : " on Hadoop, " + execution.strategy())
                        + (execution.spilledBytes() > 0 ? ", spilling " + Words.bytes(execution.spilledBytes()) : "")));
        page.put("tables", result.tables().stream().map(HtmlReport::table).toList());
        page.put("hasHints", !result.hints().isEmpty());
        page.put("hints", result.hints().stream().map(HtmlReport::hint).toList());
        page.put("steps", result.keys().stream().map(HtmlReport::step).toList());
        page.put("command", command(arguments));
        page.put("version", Help.version());
        return new DefaultMustacheFactory()
                .compile(TEMPLATE)
                .execute(new StringWriter(), page)
                .toString();
    }

    /** The page is meant to be sent on, so it leaves out what may be a password: in a URI, or in a Hadoop property. */
    private static String command(List<String> arguments) {
        StringJoiner command = new StringJoiner(" ", "tenon ", "");
        String previous = "";
        for (String argument : arguments) {
            boolean isProperty = previous.equals("-D") || argument.startsWith("-D");
            String shown = isProperty ? argument.replaceFirst("(?s)=(?!(true|false|\\d{1,10})$).*", "=***") : argument;
            command.add(Words.shellWord(shown.replaceFirst("(://[^/:@]*:)[^/@]*@", "$1***@")));
            previous = argument;
        }
        return Words.printable(command.toString());
    }

    private static Map<String, Object> table(TableResult table) {
        long unmatchedKeys = table.unmatched() - table.blankKeys();
        List<Map<String, Object>> parts = new ArrayList<>();
        addPart(parts, "matched", "matched", table.matched(), table.rows());
        addPart(parts, "unmatched", "unmatched", unmatchedKeys, table.rows());
        addPart(parts, "blank", "unmatched with a blank key", table.blankKeys(), table.rows());
        addPart(parts, "filtered", "filtered", table.filtered(), table.rows());
        String notes = Stream.of(
                        Map.entry("padded", table.padded()),
                        Map.entry("skipped", table.skipped()),
                        Map.entry("rejected", table.rejected()))
                .filter(note -> note.getValue() > 0)
                .map(note -> "; " + Words.number(note.getValue()) + " " + note.getKey())
                .collect(Collectors.joining());
        return Map.of(
                "name",
                Words.printable(table.name()),
                "rows",
                Words.count(table.rows(), "row"),
                "reading",
                Words.printable(table.reading()) + notes,
                "parts",
                parts);
    }

    private static void addPart(List<Map<String, Object>> parts, String style, String label, long rows, long total) {
        if (rows > 0) {
            parts.add(Map.of(
                    "style",
                    style,
                    "label",
                    label,
                    "count",
                    Words.number(rows),
                    "percent",
                    Words.percent(rows, total),
                    "width",
                    width(rows, total)));
        }
    }

    private static Map<String, Object> hint(Hint hint) {
        String message = Words.printable(hint.message());
        String option = Words.printable(hint.option());
        int start = option.isEmpty() ? message.length() : message.lastIndexOf(option);
        return Map.of(
                "cause",
                hint.cause(),
                "before",
                message.substring(0, start),
                "option",
                option,
                "after",
                message.substring(start + option.length()));
    }

    private static Map<String, Object> step(KeyProfile profile) {
        long most = Collections.max(profile.matchesPerRow());
        List<Map<String, Object>> buckets = new ArrayList<>();
        for (long rows : profile.matchesPerRow()) {
            long least = (1L << buckets.size()) / 2;
            String label = least < 2 ? "" + least : Words.number(least) + "\u2013" + Words.number(2 * least - 1);
            buckets.add(Map.of(
                    "label",
                    label,
                    "count",
                    Words.number(rows),
                    "width",
                    width(rows, most),
                    "style",
                    least == 0 ? "unmatched" : "matched",
                    "any",
                    rows > 0));
        }
        List<Map<String, Object>> heaviest = new ArrayList<>();
        for (KeyProfile.HeavyKey key : profile.heaviestKeys()) {
            heaviest.add(Map.of(
                    "key",
                    Words.printable(key.key()),
                    "leftRows",
                    Words.number(key.leftRows()),
                    "rightRows",
                    Words.number(key.rightRows()),
                    "pairs",
                    Words.number(key.leftRows() * key.rightRows())));
        }
        List<Map<String, Object>> samples = new ArrayList<>();
        addSample(samples, profile.left(), profile.unmatchedLeftKeys());
        addSample(samples, profile.right(), profile.unmatchedRightKeys());
        return Map.of(
                "left",
                Words.printable(profile.left()),
                "right",
                Words.printable(profile.right()),
                "buckets",
                buckets,
                "heaviest",
                heaviest,
                "hasHeaviest",
                !heaviest.isEmpty(),
                "samples",
                samples);
    }

    private static void addSample(List<Map<String, Object>> samples, String table, List<String> keys) {
        if (!keys.isEmpty()) {
            samples.add(Map.of(
                    "table",
                    Words.printable(table),
                    "keys",
                    keys.stream().map(Words::printable).toList()));
        }
    }

    /** In percent, for a style. */
    private static String width(long part, long whole) {
        return String.format(Locale.ROOT, "%.2f", whole == 0 ? 0 : 100.0 * part / whole);
    }
}
