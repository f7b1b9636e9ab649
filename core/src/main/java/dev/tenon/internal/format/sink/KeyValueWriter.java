package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.text.Lines;
import dev.tenon.internal.words.Words;
import java.io.OutputStream;

/** {@code name=value, name=value}. */
final class KeyValueWriter extends LineFormatWriter {
    private final byte[][] prefixes;
    private final byte[] nullText;

    KeyValueWriter(OutputFormat format, OutputStream out) {
        super(out);
        prefixes = new byte[format.columns().size()][];
        for (int column = 0; column < prefixes.length; column++) {
            String name = format.columns().get(column).name();
            refuseLineEnds(Value.of(Kind.TEXT, name));
            prefixes[column] = ((column == 0 ? "" : ", ") + name + "=").getBytes(UTF_8);
        }
        nullText = format.style().nullText().getBytes(UTF_8);
    }

    @Override
    void appendLine(Fields row, Value value, Block lines) {
        for (int column = 0; column < prefixes.length; column++) {
            lines.append(prefixes[column]);
            row.read(column, value);
            if (value.isNull()) {
                lines.append(nullText);
            } else {
                refuseLineEnds(value);
                value.appendTo(lines);
            }
        }
        lines.append((byte) '\n');
    }

    private static void refuseLineEnds(Value value) {
        if (Lines.endOf(value.bytes(), value.from(), value.to()) < value.to()) {
            throw new DataException("kv output cannot hold " + Words.quoted(value.text())
                    + ", which has a line end in it. Choose another format with --to");
        }
    }
}
