package dev.tenon.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.Hint;
import dev.tenon.JoinResult;
import dev.tenon.TableResult;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The file of {@code --stats}. */
final class StatsJson {
    private StatsJson() {}

    static String of(JoinResult result) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("rows_written", result.rowsWritten());
            writeExecution(result.execution(), json);
            json.writeBooleanField("complete", result.complete());
            json.writeArrayFieldStart("tables");
            for (TableResult table : result.tables()) {
                writeTable(table, json);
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

    private static void writeExecution(JoinResult.Execution execution, JsonGenerator json) throws IOException {
        json.writeStringField("engine", Words.option(execution.engine()));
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

    private static void writeTable(TableResult table, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", table.name());
        json.writeNumberField("rows", table.rows());
        json.writeNumberField("matched", table.matched());
        json.writeNumberField("unmatched", table.unmatched());
        json.writeNumberField("blank_keys", table.blankKeys());
        json.writeNumberField("padded", table.padded());
        json.writeNumberField("skipped", table.skipped());
        json.writeNumberField("rejected", table.rejected());
        json.writeNumberField("filtered", table.filtered());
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
