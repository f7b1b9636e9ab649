package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.format.io.BulkInputStream;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a caller's rows as delimited text, as they are needed, so that the one scanner reads them too. */
final class RowsAsText extends BulkInputStream {
    /** Text output keeps quotes, so only these get them. A first line of {@code sep=} would name a delimiter. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",\\p{Cntrl}]|\\A(\\z|(?i)sep=)");

    private final String table;
    private final int width;
    private final Iterator<? extends List<?>> rows;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    /** After a byte order mark, no first value is taken for another, or for the start of a binary format. */
    private ByteBuffer line = ByteBuffer.wrap("\uFEFF".getBytes(UTF_8));

    private long number;

    RowsAsText(String table, int width, Iterator<? extends List<?>> rows) {
        this.table = table;
        this.width = width;
        this.rows = rows;
    }

    /** Leaves nothing about that text to be guessed. */
    static void describe(ReadOptions options, List<String> columns) {
        options.format = Format.CSV;
        options.delimiter = ",";
        options.quote = "\"";
        options.escape = '\\';
        options.encoding = UTF_8;
        options.header = false;
        options.names = columns;
    }

    /** The options that say how a file is spelled, which would misread that text. */
    static List<@Nullable Object> spellingIn(ReadOptions options) {
        return Arrays.asList(
                options.format,
                options.delimiter,
                options.quote,
                options.escape,
                options.encoding,
                options.header,
                options.names,
                options.comment,
                options.skipLines,
                options.nulls,
                options.fieldCount);
    }

    @Override
    protected int readSome(byte[] into, int from, int length) {
        int count = 0;
        while (count < length && (line.hasRemaining() || advance())) {
            int part = Math.min(length - count, line.remaining());
            line.get(into, from + count, part);
            count += part;
        }
        return count == 0 ? -1 : count;
    }

    private boolean advance() {
        if (!rows.hasNext()) {
            return false;
        }
        number++;
        List<?> row = rows.next();
        if (row.size() != width) {
            throw fault(
                    "has " + Words.count(row.size(), "value") + ", but the table has " + Words.count(width, "column"));
        }
        StringBuilder text = new StringBuilder();
        boolean isEmpty = true;
        for (Object value : row) {
            if (value != null) {
                String spelled = spell(value);
                String quote = NEEDS_QUOTES.matcher(spelled).find() ? "\"" : "";
                text.append(quote)
                        .append(spelled.replace("\\", "\\\\").replace("\"", "\"\""))
                        .append(quote);
                isEmpty &= spelled.isBlank();
            }
            text.append(',');
        }
        // A line of empty fields would be skipped. With a null after them it is a row, and that null is dropped.
        text.replace(text.length() - 1, text.length(), isEmpty ? ",\\N\n" : "\n");
        try {
            line = encoder.encode(CharBuffer.wrap(text));
        } catch (CharacterCodingException e) {
            throw fault("holds half of a surrogate pair, which is no character");
        }
        return true;
    }

    private String spell(Object value) {
        if (value.getClass().isArray()) {
            throw fault("holds an array, which has no text");
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }

    private DataException fault(String what) {
        return new DataException(table, 0, "row " + number + " " + what, null);
    }
}
