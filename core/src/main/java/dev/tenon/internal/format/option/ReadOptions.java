package dev.tenon.internal.format.option;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.words.Advice;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How to read one table. A null field was not given, and is found from the file. */
public final class ReadOptions extends Options {
    public static final String BLANKS = "blanks";

    public String path = "";
    /** Opens what the caller gave in place of a file. The path is then only its name. */
    public @Nullable Supplier<InputStream> content;

    public @Nullable String name;
    public @Nullable Format format;
    /** One or more characters, or {@link #BLANKS}. */
    public @Nullable String delimiter;
    /** One character, or empty for none. */
    public @Nullable String quote;

    public @Nullable Character escape;
    public @Nullable Character comment;
    public @Nullable Boolean header;
    public @Nullable List<String> names;
    public int skipLines;
    public List<String> nulls = List.of();
    public @Nullable Charset encoding;
    public @Nullable FieldCount fieldCount;
    public @Nullable String sheet;
    /** The worksheet or JSON member that the path names. It is set for each file, as that is opened. */
    public @Nullable String part;

    public @Nullable String dateFormat;
    public @Nullable Character decimalMark;
    public @Nullable ZoneId zone;
    public @Nullable String prefix;
    /** Advises options for this table alone. The planner sets it, once all the tables' names are known. */
    public Advice advice = Advice.ANY_TABLE;

    public Notation notation() {
        return new Notation(dateFormat, decimalMark, zone);
    }

    /** A path's own sheet wins, since {@code --sheet} may be meant for other tables. */
    public @Nullable String wantedSheet() {
        return part != null ? part : sheet;
    }

    public ReadOptions copy() {
        return (ReadOptions) shallowCopy();
    }
}
