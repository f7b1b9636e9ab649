package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The options that make some mends, ready for a shell. */
final class MendOptions {
    private final StepKeys keys;
    private final List<Mend> mends;
    private final KeyWriter writer;
    private final @Nullable String refusedText;

    /** @param refusedText a key that the mends refuse, and whose rows may be set aside */
    MendOptions(StepKeys keys, List<Mend> mends, @Nullable String refusedText) {
        this.keys = keys;
        this.mends = mends;
        this.writer = new KeyWriter(keys, mends);
        this.refusedText = refusedText;
    }

    /** The value of each reading option and table; null if two parts need different ones. */
    static @Nullable Map<List<String>, String> settingsOf(StepKeys keys, List<Mend> mends) {
        Map<List<String>, String> settings = new LinkedHashMap<>();
        for (int part = 0; part < mends.size(); part++) {
            for (Side side : Side.values()) {
                String table = keys.parts().get(part).side(side).table();
                for (Map.Entry<String, String> setting :
                        mends.get(part).side(side).settings.entrySet()) {
                    String earlier =
                            table == null ? "" : settings.put(List.of(setting.getKey(), table), setting.getValue());
                    if (earlier != null && !earlier.equals(setting.getValue())) {
                        return null;
                    }
                }
            }
        }
        return settings;
    }

    private boolean changesKeys() {
        boolean changes = false;
        for (Mend mend : mends) {
            changes |= mend.hasCut();
        }
        return changes;
    }

    /** Empty if a query has to be changed, which no option does. */
    String option() {
        if (!changesKeys()) {
            return rules();
        }
        return keys.request().query != null ? "" : ("--on " + shellWord(writer.allKeys()) + " " + rules()).strip();
    }

    String warningOfAmbiguity() {
        String warning = "";
        for (int part = 0; warning.isEmpty() && part < mends.size(); part++) {
            Mend mend = mends.get(part);
            boolean keepsBoth = mend.hasCut()
                    || mend.rule() == Match.DATE
                    || mend.rule() == Match.TIME
                    || mend.rule() == Match.NAME;
            warning = keepsBoth ? warningOfKeptColumns(keys, part) : "";
        }
        return warning;
    }

    /** A key that keeps both its columns has no one value for their shared name to stand for. */
    static String warningOfKeptColumns(StepKeys keys, int part) {
        Request request = keys.request();
        boolean namesColumns =
                !(request.selection.isEmpty() && request.conditions.isEmpty() && request.sorting.isEmpty());
        TableColumn left = keys.parts().get(part).left().firstColumn();
        return namesColumns
                        && left.columnName()
                                .equals(keys.parts()
                                        .get(part)
                                        .right()
                                        .firstColumn()
                                        .columnName())
                ? ". Both key columns are then kept, so elsewhere write "
                        + Words.printable(left.tableName() + "." + left.columnName())
                : "";
    }

    String sentence() {
        String setAside =
                refusedText == null ? "" : ", which sets aside the rows with keys such as " + Words.quoted(refusedText);
        if (!changesKeys()) {
            return "Try " + Words.printable(option()) + setAside;
        }
        String advice = keys.request().query == null
                ? "In place of your --on, try " + option()
                : "In the query, try ON " + writer.condition() + (rules().isEmpty() ? "" : ", with " + rules());
        return Words.printable(advice) + setAside;
    }

    private String rules() {
        StringJoiner options = new StringJoiner(" ");
        for (int part = 0; part < mends.size(); part++) {
            Match rule = mends.get(part).rule();
            if (rule != null) {
                options.add("--match "
                        + Words.shellWord(
                                (keys.takesBareRule() ? "" : writer.ruleSubject(part) + "=") + Words.option(rule)));
            }
        }
        for (Map.Entry<List<String>, String> setting :
                Objects.requireNonNull(settingsOf(keys, mends)).entrySet()) {
            if (!setting.getValue().isEmpty()) {
                options.add(setting.getKey().get(0) + " "
                        + Words.shellWord(setting.getKey().get(1) + "=" + setting.getValue()));
            }
        }
        if (refusedText != null && keys.request().rejectsPath == null) {
            options.add("--rejects rejects.csv");
        }
        return options.toString();
    }

    /** An expression is full of single quotes, and reads better in double ones where a shell changes nothing in those. */
    private static String shellWord(String text) {
        boolean isInert = !text.endsWith("\\");
        for (String active : List.of("\"", "`", "!", "\\\\", "\\$")) {
            isInert &= !text.contains(active);
        }
        return isInert && !text.replace("$'", "").contains("$") ? "\"" + text + "\"" : Words.shellWord(text);
    }
}
