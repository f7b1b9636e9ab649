package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.text.JsonSpeller;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Writes a compact object on each line. For JSON, the lines are the elements of an array. */
final class JsonWriter implements TableWriter {
    private static final byte[] BETWEEN_ELEMENTS = ",\n".getBytes(UTF_8);

    private final OutputFormat format;
    private final boolean isArray;
    private final OutputStream out;
    private boolean anyWritten;

    JsonWriter(OutputFormat format, OutputStream out) {
        this.format = format;
        this.isArray = format.format() == Format.JSON;
        this.out = out;
    }

    @Override
    public UnaryOperator<Block> newEncoder() {
        return format.rendered() ? UnaryOperator.identity() : new Encoder();
    }

    @Override
    public void write(Block lines) throws IOException {
        if (!isArray) {
            out.write(lines.bytes(), 0, lines.length());
        } else if (lines.length() > 0) {
            // Every line ends with a comma, which is held back until another line comes.
            out.write(anyWritten ? BETWEEN_ELEMENTS : "[\n".getBytes(UTF_8));
            out.write(lines.bytes(), 0, lines.length() - BETWEEN_ELEMENTS.length);
            anyWritten = true;
        }
    }

    @Override
    public void finish() throws IOException {
        if (isArray) {
            out.write((anyWritten ? "\n]\n" : "[]\n").getBytes(UTF_8));
        }
    }

    private final class Encoder implements UnaryOperator<Block> {
        private final Value[] names = new Value[format.columns().size()];
        private final byte[] ending = (JsonSpeller.closingOf(format.format()) + "\n").getBytes(UTF_8);
        private final Block lines = new Block();
        private final Value value = new Value();

        Encoder() {
            Arrays.setAll(
                    names,
                    column -> JsonSpeller.name(
                            column == 0 ? "" : ",", format.columns().get(column).name()));
        }

        @Override
        public Block apply(Block rows) {
            lines.clear();
            byte[] bytes = rows.bytes();
            for (int row = 0; row < rows.length(); row += Row.length(bytes, row)) {
                lines.append((byte) '{');
                int slot = Row.firstSlot(bytes, row);
                for (Value name : names) {
                    value.setSlot(bytes, slot);
                    JsonSpeller.appendAsItIs(name, lines);
                    JsonSpeller.append(value, lines);
                    slot = Row.nextSlot(bytes, slot);
                }
                lines.append(ending);
            }
            lines.addRows(rows.rows());
            return lines;
        }
    }
}
