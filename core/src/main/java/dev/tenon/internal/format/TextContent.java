package dev.tenon.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.text.Dialect;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of text rows.
 *
 * @param encoding the name of its charset
 * @param markBytes the length of its byte order mark
 * @param dataStart where the first row of data is, in bytes of UTF-8 after the mark
 * @param firstLine the line there, from 1
 */
public record TextContent(
        List<Column> columns,
        boolean named,
        long skippedRows,
        List<Setting> settings,
        Dialect dialect,
        String encoding,
        int markBytes,
        long dataStart,
        long firstLine,
        @Nullable FieldCount fieldCount)
        implements Content {
    public boolean isUtf8() {
        return encoding.equals(UTF_8.name());
    }

    public boolean hasHeader() {
        return firstLine - 1 > skippedRows;
    }

    public TextContent withWidth(int width) {
        List<Column> nameless = Collections.nCopies(width, new Column("", DataType.TEXT));
        return new TextContent(
                nameless, named, skippedRows, settings, dialect, encoding, markBytes, dataStart, firstLine, fieldCount);
    }
}
