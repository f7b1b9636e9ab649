package dev.tenon.internal.planning.source;

import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.Dialect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the dialect that a table's options give with a certain delimiter. */
final class Dialects {
    private final ReadOptions options;
    private final @Nullable Format format;

    Dialects(ReadOptions options, @Nullable Format format) {
        this.options = options;
        this.format = format;
    }

    boolean isHive(String delimiter) {
        return format == Format.HIVE || delimiter.equals(Dialect.HIVE_DELIMITER);
    }

    /** Whether the user has made this the quote. */
    boolean isQuote(String delimiter) {
        return options.quote != null && !options.quote.isEmpty() && delimiter.contains(options.quote);
    }

    Dialect with(String delimiter) {
        boolean aligned = format == Format.ALIGNED;
        boolean blanks = delimiter.equals(ReadOptions.BLANKS);
        String given = options.quote;
        boolean unquoted = aligned || (given == null ? isHive(delimiter) : given.isEmpty());
        int quote = unquoted ? Dialect.NONE : given == null ? '"' : given.charAt(0);
        int escape = options.escape == null || options.escape == quote ? Dialect.NONE : options.escape;
        if (!blanks && delimiter.indexOf(quote) >= 0) {
            throw new UsageException(
                    "the delimiter holds the quote character. Add " + options.advice.option("--quote", "none"));
        }
        if (!blanks && delimiter.indexOf(escape) >= 0) {
            throw new UsageException("the delimiter holds the escape character");
        }
        List<String> nulls = new ArrayList<>(options.nulls);
        nulls.add(0, isHive(delimiter) ? Dialect.HIVE_NULL : "");
        Dialect.Layout layout =
                aligned ? Dialect.Layout.ALIGNED : blanks ? Dialect.Layout.BLANKS : Dialect.Layout.DELIMITED;
        return new Dialect(
                layout,
                aligned || blanks ? "" : delimiter,
                quote,
                escape,
                options.comment == null ? Dialect.NONE : options.comment,
                given != null,
                options.nulls.contains(""),
                List.copyOf(nulls),
                List.of(),
                options.advice);
    }
}
