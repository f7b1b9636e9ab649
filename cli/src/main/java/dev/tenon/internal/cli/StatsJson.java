package dev.tenon.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.Changes;
import dev.tenon.CheckResult;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.LooseMatches;
import dev.tenon.StepResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** The file of {@code --stats}. */
final class StatsJson {
    private StatsJson() {}

    static String of(JoinResult result) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            writeEnding(result, json);
            boolean counted = !result.tables().isEmpty();
            json.writeObjectField("rows_written", counted ? result.rowsWritten() : null);
            json.writeObjectField("filtered_after_join", counted ? result.filteredAfterJoin() : null);
            json.writeStringField("engine", Words.option(result.execution().engine()));
            if (counted) {
                writeExecution(result.execution(), json);
            }
            json.writeBooleanField("complete", result.complete());
            if (result.diff().isPresent()) {
                writeChanges("diff", result.diff().get(), json);
            }
            if (result.update().isPresent()) {
                writeChanges("update", result.update().get(), json);
            }
            json.writeArrayFieldStart("checks");
            for (CheckResult check : result.checks()) {
                writeCheck(check, json);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("tables");
            for (TableResult table : result.tables()) {
                writeTable(table, json);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("steps");
            for (StepResult step : result.steps()) {
                writeStep(step, json);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("hints");
            for (Hint hint : result.hints()) {
                writeHint(hint, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private static void writeEnding(JoinResult result, JsonGenerator json) throws IOException {
        json.writeStringField(
                "started", result.started().truncatedTo(ChronoUnit.MILLIS).toString());
        json.writeNumberField("seconds", BigDecimal.valueOf(result.elapsed().toMillis(), 3));
        json.writeBooleanField("published", result.published());
        json.writeStringField("error", result.error().map(Passwords::hide).orElse(null));
    }

    private static void writeExecution(JoinResult.Execution execution, JsonGenerator json) throws IOException {
        json.writeStringField("strategy", execution.strategy());
        if (!execution.reason().isEmpty()) {
            json.writeStringField("reason", execution.reason());
        }
        json.writeNumberField("spilled_bytes", execution.spilledBytes());
        for (Map.Entry<String, Object> detail : execution.details().entrySet()) {
            json.writeFieldName(detail.getKey());
            if (detail.getValue() instanceof List<?> values) {
                json.writeStartArray();
                for (Object value : values) {
                    json.writeObject(value);
                }
                json.writeEndArray();
            } else {
                json.writeObject(detail.getValue());
            }
        }
    }

    private static void writeChanges(String name, Changes changes, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("same", changes.same());
        json.writeNumberField("changed", changes.changed());
        json.writeNumberField("removed", changes.removed());
        json.writeNumberField("added", changes.added());
        json.writeObjectFieldStart("columns");
        for (Map.Entry<String, Long> column : changes.columns().entrySet()) {
            json.writeNumberField(column.getKey(), column.getValue());
        }
        json.writeEndObject();
        json.writeFieldName("only_in_old");
        json.writeArray(
                changes.onlyInOld().toArray(new String[0]),
                0,
                changes.onlyInOld().size());
        json.writeFieldName("only_in_new");
        json.writeArray(
                changes.onlyInNew().toArray(new String[0]),
                0,
                changes.onlyInNew().size());
        json.writeEndObject();
    }

    private static void writeTable(TableResult table, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", table.name());
        json.writeNumberField("rows", table.rows());
        json.writeNumberField("matched", table.matched());
        json.writeNumberField("unmatched", table.unmatched());
        json.writeNumberField("blank_keys", table.blankKeys());
        json.writeNumberField("passed_over", table.passedOver());
        json.writeNumberField("multiplied", table.multiplied());
        json.writeNumberField("padded", table.padded());
        json.writeNumberField("skipped", table.skipped());
        json.writeNumberField("rejected", table.rejected());
        json.writeNumberField("filtered", table.filtered());
        json.writeEndObject();
    }

    private static void writeStep(StepResult step, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("table", step.table());
        json.writeNumberField("rows", step.rows());
        json.writeNumberField("matched", step.matched());
        json.writeNumberField("unmatched", step.unmatched());
        json.writeNumberField("multiplied", step.multiplied());
        if (!step.keySets().isEmpty()) {
            json.writeArrayFieldStart("key_sets");
            for (StepResult.KeySet set : step.keySets()) {
                json.writeStartObject();
                json.writeStringField("keys", set.keys());
                json.writeNumberField("matched", set.matched());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        if (step.looseMatches().isPresent()) {
            writeLooseMatches(step.looseMatches().get(), json);
        }
        json.writeEndObject();
    }

    private static void writeLooseMatches(LooseMatches loose, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("spread");
        for (LooseMatches.Band band : loose.spread()) {
            json.writeNumberField(band.range(), band.rows());
        }
        json.writeEndObject();
        json.writeArrayFieldStart("weakest");
        for (LooseMatches.Pair pair : loose.weakest()) {
            json.writeStartObject();
            json.writeStringField("key", pair.key());
            json.writeStringField("left", pair.left());
            json.writeStringField("right", pair.right());
            json.writeStringField(loose.measure(), pair.amount());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeCheck(CheckResult check, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("option", check.option());
        json.writeObjectField("passed", check.verdict() == CheckResult.Verdict.NOT_REACHED ? null : check.passed());
        json.writeStringField("message", Passwords.hide(check.message()));
        json.writeEndObject();
    }

    private static void writeHint(Hint hint, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("cause", hint.cause());
        json.writeStringField("example", hint.example());
        json.writeStringField("option", hint.option());
        json.writeStringField("message", hint.message());
        json.writeEndObject();
    }
}
