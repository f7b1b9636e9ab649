package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.words.Words;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * A table to read, and how. It is immutable: each method returns a changed copy. Whatever is not given is found from
 * the files, or is an error that says what to give.
 */
public final class Table {
    final ReadOptions options;
    private final boolean isRows;

    private Table(ReadOptions options, boolean isRows) {
        this.isRows = isRows;
        this.options = options;
    }

    /** A file, folder, glob or pipe, {@code -} for standard input, or a URI such as {@code s3://…} or {@code hdfs://…}. */
    public static Table of(String path) {
        ReadOptions options = new ReadOptions();
        options.path = path;
        return new Table(options, /* isRows= */ false);
    }

    /** A local file, folder or pipe. */
    public static Table of(Path path) {
        return of(path.toString());
    }

    /**
     * A stream, which is read as a pipe is, and is not closed. It serves one run, or one {@link Join#explain}.
     *
     * @param fileName what messages call it. Like a file's, it gives the format, the compression and the table's name
     */
    public static Table of(String fileName, InputStream stream) {
        requireNonNull(stream, "stream");
        AtomicBoolean isTaken = new AtomicBoolean();
        ReadOptions options = new ReadOptions();
        options.path = fileName;
        options.content = () -> {
            Arguments.require(!isTaken.getAndSet(true), fileName + " is a stream, and an earlier run has read from it");
            return CloseShieldInputStream.wrap(stream);
        };
        return new Table(options, /* isRows= */ false);
    }

    /**
     * Rows from this program. Each run iterates over them once, in its own threads, and does not hold them all.
     *
     * @param rows each has a value for each column. Null is null, and any other value is the text of its
     *     {@code toString}, or for a {@code BigDecimal} of {@code toPlainString}
     */
    public static Table ofRows(String name, List<String> columns, Iterable<? extends List<?>> rows) {
        Arguments.require(!columns.isEmpty(), "a table needs at least one column");
        requireNonNull(rows, "rows");
        List<String> names = List.copyOf(columns);
        ReadOptions options = new ReadOptions();
        options.path = name;
        options.content = () -> new RowsAsText(name, names.size(), rows.iterator());
        RowsAsText.describe(options, names);
        return new Table(options, /* isRows= */ true).as(name);
    }

    private Table with(Consumer<ReadOptions> change) {
        ReadOptions changed = options.copy();
        change.accept(changed);
        Arguments.require(
                !isRows || RowsAsText.spellingIn(changed).equals(RowsAsText.spellingIn(options)),
                options.path + " is rows in memory, so it takes no option that says how a file is spelled");
        return new Table(changed, isRows);
    }

    /** Names the table, with letters, digits and {@code _}. By default it has its file's name, up to the first dot. */
    public Table as(String name) {
        Arguments.require(
                TableNames.isValid(name), "a table's name is letters, digits and _, unlike " + Words.quoted(name));
        return with(table -> table.name = name);
    }

    /** Sets the format, which by default goes by the extension. */
    public Table format(Format format) {
        return with(table -> table.format = format);
    }

    /** Sets what separates fields: one or more characters, or {@code blanks} for runs of spaces and tabs. */
    public Table delimiter(String delimiter) {
        Arguments.requireDelimiter(delimiter, "--delimiter");
        return with(table -> table.delimiter = delimiter);
    }

    /** Sets the quote, an ASCII character. */
    public Table quote(char quote) {
        Arguments.requireMark(quote, "--quote");
        return with(table -> table.quote = String.valueOf(quote));
    }

    /** Reads quotes as ordinary text. */
    public Table noQuote() {
        return with(table -> table.quote = "");
    }

    /** Sets the ASCII character that makes a quote, a delimiter or a line end text. Outside quotes, a backslash also starts {@code \t}, {@code \n} and {@code \N} for null, as in the exports of Hive, MySQL and PostgreSQL. */
    public Table escape(char escape) {
        Arguments.requireMark(escape, "--escape");
        return with(table -> table.escape = escape);
    }

    /** Passes over the lines of delimited text that start with this ASCII character, and counts them as skipped. */
    public Table comment(char start) {
        Arguments.requireMark(start, "--comment");
        return with(table -> table.comment = start);
    }

    /** Says whether there is a header. By default there is, unless the join refers to the columns only by position. */
    public Table header(boolean present) {
        return with(table -> table.header = present);
    }

    /** Names the columns of a table without a header or, with {@code header(true)}, replaces its names. */
    public Table names(String... names) {
        Arguments.require(names.length > 0, "--names needs at least one name");
        List<String> copy = List.of(names);
        return with(table -> table.names = copy);
    }

    /** Passes over lines at the top of each file. */
    public Table skip(int lines) {
        Arguments.require(lines >= 0, "--skip cannot be negative");
        return with(table -> table.skipLines = lines);
    }

    /** Adds text that means null when it is not in quotes. Empty text makes {@code ""} null. */
    public Table nullText(String text) {
        return with(table -> table.nulls = Arguments.plus(table.nulls, List.of(text)));
    }

    /** Sets the encoding of text. A byte order mark overrides it, and the default is UTF-8. */
    public Table encoding(Charset encoding) {
        return with(table -> table.encoding = encoding);
    }

    /** Keeps only the rows with this many fields, both ends included, for a file that mixes kinds of record. */
    public Table fieldCount(int least, int most) {
        Arguments.require(
                least >= 1 && least <= most && least <= RowScanner.MAX_COLUMNS,
                "--field-count needs a range from 1 to 65,536, such as 3, 4- or 4-9");
        return with(table -> table.fieldCount = new FieldCount(least, most));
    }

    /** Chooses a worksheet. The default is the one that has the key columns. */
    public Table sheet(String name) {
        return with(table -> table.sheet = name);
    }

    /** Says how {@link Match#DATE} reads this table: a {@code java.time} pattern, or {@code excel} for serial numbers. */
    public Table dateFormat(String pattern) {
        return with(table -> table.dateFormat = pattern);
    }

    /** Sets the decimal mark for {@link Match#NUMBER}. The other mark, or spaces, may then group digits in threes. */
    public Table decimalMark(char mark) {
        Arguments.require(mark == '.' || mark == ',', "--decimal is . or ,");
        return with(table -> table.decimalMark = mark);
    }

    /** Says where this table's times are, if they have no offset. It changes how they compare, and never a value. */
    public Table zone(ZoneId zone) {
        return with(table -> table.zone = zone);
    }

    /** Puts text before the names of all this table's columns in the output. */
    public Table prefix(String prefix) {
        return with(table -> table.prefix = prefix);
    }

    static List<ReadOptions> optionsOf(Table... tables) {
        List<ReadOptions> options = new ArrayList<>();
        for (Table table : tables) {
            options.add(table.options);
        }
        return List.copyOf(options);
    }
}
