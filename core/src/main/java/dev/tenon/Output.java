package dev.tenon;

import dev.tenon.internal.format.option.WriteOptions;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Where rows are written, and how. It is immutable: each method returns a changed copy. The format goes by the path's
 * extension or, if that names none, by the first table.
 */
public final class Output {
    final WriteOptions options;

    private Output(WriteOptions options) {
        this.options = options;
    }

    /** A file, which appears whole or not at all; or with a last {@code /}, a folder of part files. */
    public static Output of(String path) {
        return new Output(new WriteOptions()).with(output -> output.path = path);
    }

    /** A local file, which appears whole or not at all. */
    public static Output of(Path path) {
        return of(path.toString());
    }

    /** A stream, which is not closed. If the join fails, it may have been given some rows. */
    public static Output of(OutputStream stream) {
        return new Output(new WriteOptions()).with(output -> output.stream = stream);
    }

    /** The process's standard output. */
    public static Output standardOutput() {
        return new Output(new WriteOptions()).with(output -> output.isStandardOutput = true);
    }

    private Output with(Consumer<WriteOptions> change) {
        WriteOptions changed = options.copy();
        change.accept(changed);
        return new Output(changed);
    }

    /** Sets the format. */
    public Output format(Format format) {
        return with(output -> output.format = format);
    }

    /** Sets what separates fields: one or more characters. */
    public Output delimiter(String delimiter) {
        Arguments.requireDelimiter(delimiter, "--out-delimiter");
        return with(output -> output.delimiter = delimiter);
    }

    /** Sets the quote, an ASCII character. */
    public Output quote(char quote) {
        Arguments.requireMark(quote, "--out-quote");
        return with(output -> output.quote = String.valueOf(quote));
    }

    /** Writes no quotes. A value that would need them is an error. */
    public Output noQuote() {
        return with(output -> output.quote = "");
    }

    /**
     * Sets an ASCII character to write before each quote and before itself, as Spark's reader wants of a backslash. Without
     * quotes it also marks delimiters and line ends. By default a quote is doubled.
     */
    public Output escape(char escape) {
        Arguments.requireMark(escape, "--out-escape");
        return with(output -> output.escape = escape);
    }

    /** Sets how every null is spelled. By default a null from CSV or TSV keeps its spelling. */
    public Output nullText(String text) {
        Arguments.require(!Arguments.hasLineEnd(text), "--out-null cannot hold a line end");
        return with(output -> output.nullText = text);
    }

    /** Says whether to write a header. By default there is one if any column has a name. */
    public Output header(boolean present) {
        return with(output -> output.header = present);
    }

    /** Sets the encoding of text. A character that it lacks is an error. The default is UTF-8. */
    public Output encoding(Charset encoding) {
        Arguments.require(encoding.canEncode(), encoding.name() + " can be read but not written");
        return with(output -> output.encoding = encoding);
    }

    /** Starts text with a byte order mark, by which Excel knows UTF-8. */
    public Output byteOrderMark() {
        return with(output -> output.byteOrderMark = true);
    }

    /** Sets the compression, which by default goes by the extension. Parquet, ORC and Avro are compressed inside. */
    public Output compression(Compression compression) {
        return with(output -> output.compression = compression);
    }

    /** Allows a folder to be replaced, if it holds nothing but part files. */
    public Output overwrite() {
        return with(output -> output.overwrite = true);
    }
}
