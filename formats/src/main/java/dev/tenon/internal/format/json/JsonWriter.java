package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.BlockStream;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes a compact object on each line. For JSON, the lines are the elements of an array. */
final class JsonWriter implements TableWriter {
    private final List<Column> columns;
    private final boolean isArray;
    private final OutputStream out;
    private boolean anyWritten;

    JsonWriter(OutputFormat format, OutputStream out) {
        this.columns = format.columns();
        this.isArray = format.format() == Format.JSON;
        this.out = out;
    }

    @Override
    public UnaryOperator<Block> newEncoder() {
        return new Encoder();
    }

    @Override
    public void write(Block encoded) throws IOException {
        if (encoded.length() == 0) {
            return;
        }
        // An encoder cannot know that its row is the first, so it puts a comma before every one.
        if (isArray && !anyWritten) {
            encoded.bytes()[0] = '[';
        }
        anyWritten = true;
        out.write(encoded.bytes(), 0, encoded.length());
    }

    @Override
    public void finish() throws IOException {
        if (isArray) {
            out.write((anyWritten ? "\n]\n" : "[]\n").getBytes(UTF_8));
        }
    }

    private final class Encoder implements UnaryOperator<Block> {
        private final SerializedString[] keys = columns.stream()
                .map(column -> new SerializedString(column.name()))
                .toArray(SerializedString[]::new);
        private final Block lines = new Block();
        private final Value value = new Value();

        @Override
        public Block apply(Block rows) {
            lines.clear();
            try (JsonGenerator json = Jackson.FACTORY.createGenerator(new BlockStream(lines))) {
                for (int row = 0; row < rows.length(); row += Row.length(rows.bytes(), row)) {
                    writeRow(json, rows.bytes(), row);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            lines.addRows(rows.rows());
            return lines;
        }

        private void writeRow(JsonGenerator json, byte[] bytes, int row) throws IOException {
            if (isArray) {
                json.writeRaw(",\n");
            }
            json.writeStartObject();
            int slot = Row.firstSlot(bytes, row);
            for (SerializedString key : keys) {
                value.setSlot(bytes, slot);
                json.writeFieldName(key);
                writeValue(json);
                slot = Row.nextSlot(bytes, slot);
            }
            json.writeEndObject();
            if (!isArray) {
                json.writeRaw('\n');
            }
        }

        private void writeValue(JsonGenerator json) throws IOException {
            if (value.isNull()) {
                json.writeNull();
            } else if (isJsonAlready()) {
                json.writeRawValue(value.text());
            } else {
                json.writeUTF8String(value.bytes(), value.from(), value.length());
            }
        }

        /** JSON has no NaN or Infinity, so they become strings. */
        private boolean isJsonAlready() {
            return value.kind() == Kind.NUMBER
                    ? value.bytes()[value.to() - 1] <= '9'
                    : value.kind() == Kind.BOOLEAN || value.kind() == Kind.NESTED;
        }
    }
}
