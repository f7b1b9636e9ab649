package dev.tenon.internal.request;

import dev.tenon.Format;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to read one table. A null field was not given, and is found from the file. Never changed once shared. */
public final class ReadOptions {
    public String path = "";
    public @Nullable String name;
    public @Nullable Format format;
    /** One or more characters, or {@link #BLANKS}. */
    public @Nullable String delimiter;
    /** One character, or empty for none. */
    public @Nullable String quote;

    public @Nullable Character escape;
    public @Nullable Boolean header;
    public @Nullable List<String> names;
    public int skipLines;
    public List<String> nulls = List.of();
    public @Nullable Charset encoding;
    public @Nullable FieldCount fieldCount;
    public @Nullable String sheet;
    public @Nullable String dateFormat;
    public @Nullable Character decimalMark;
    public @Nullable String prefix;

    public static final String BLANKS = "blanks";

    public ReadOptions copy() {
        ReadOptions copy = new ReadOptions();
        copy.path = path;
        copy.name = name;
        copy.format = format;
        copy.delimiter = delimiter;
        copy.quote = quote;
        copy.escape = escape;
        copy.header = header;
        copy.names = names;
        copy.skipLines = skipLines;
        copy.nulls = nulls;
        copy.encoding = encoding;
        copy.fieldCount = fieldCount;
        copy.sheet = sheet;
        copy.dateFormat = dateFormat;
        copy.decimalMark = decimalMark;
        copy.prefix = prefix;
        return copy;
    }
}
