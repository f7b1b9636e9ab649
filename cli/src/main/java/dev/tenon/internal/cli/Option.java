package dev.tenon.internal.cli;

import dev.tenon.Compression;
import dev.tenon.Engine;
import dev.tenon.Format;
import dev.tenon.Match;
import dev.tenon.Multiple;
import dev.tenon.Strategy;
import dev.tenon.internal.words.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every option of every {@link Command}, so that one idea has one name in all of them. */
enum Option {
    ON(Group.KEYS, "--on", "KEYS", "id, or year,month, or customer=id, or 'trim(a)=b'"),
    MATCH(Group.KEYS, "--match", "[COL=]RULE", "how values are compared and ordered (default: text)"),
    IGNORE_CASE(Group.KEYS, "-i --ignore-case", "", "short for --match ignore-case"),
    NULLS_EQUAL(Group.KEYS, "--nulls-equal", "", "let null and blank keys match each other"),
    MULTIPLE(Group.KEYS, "--multiple", "WHICH", "of several matches use all (default), first or last"),

    ELSE(Group.MATCHING, "--else", "KEYS", "try these keys where those before found nothing"),
    ASOF(Group.MATCHING, "--asof", "KEY", "the latest right value at or before the left one"),
    NEAREST(Group.MATCHING, "--nearest", "KEY", "the closest right value"),
    WITHIN(Group.MATCHING, "--within", "LIMIT", "no further than 0.05, 3d, 12h, 15m, 30s or 500ms"),
    FUZZY(Group.MATCHING, "--fuzzy", "KEY", "the right text that is most like the left one"),
    MIN_SCORE(Group.MATCHING, "--min-score", "SCORE", "the least that --fuzzy takes, of 1 (default 0.45)"),
    REVIEW(Group.MATCHING, "--review", "FILE", "list what --fuzzy was unsure of, with candidates"),
    ONE_TO_ONE(Group.MATCHING, "--one-to-one", "", "use each right row once at most"),

    INNER(Group.KINDS, "--inner", "", "pairs of matching rows (default)"),
    LEFT(Group.KINDS, "--left", "", "also left rows without a match"),
    RIGHT(Group.KINDS, "--right", "", "also right rows without a match"),
    FULL(Group.KINDS, "--full --outer", "", "also rows of either table without a match"),
    SEMI(Group.KINDS, "--semi", "", "only left rows with a match, once each"),
    ANTI(Group.KINDS, "--anti", "", "only left rows without a match"),
    CROSS(Group.KINDS, "--cross", "", "every left row with every right row"),

    IGNORE(Group.CHANGES, "--ignore", "COLUMNS", "leave these columns out of the comparison"),
    CELLS(Group.CHANGES, "--cells", "", "write a line for each changed cell"),
    REQUIRE_SAME(Group.CHANGES, "--require-same", "", "exit with 3 if any row or column differs"),
    INSERT(Group.CHANGES, "--insert", "", "add the fixes that match no row"),
    WRITE_BLANKS(Group.CHANGES, "--write-blanks", "", "let a blank cell replace too"),
    CHANGES(Group.CHANGES, "--changes", "FILE", "write what changed, a line for each cell"),

    FILE(Group.QUERY, "--file", "FILE", "read the query from a file"),

    FROM(Group.READING, "--from", "FORMAT", "csv tsv hive aligned json[l] parquet orc avro xlsx"),
    DELIMITER(Group.READING, "-d --delimiter", "TEXT", "such as ';', '\\t', '::' or blanks (default: found)"),
    QUOTE(Group.READING, "--quote", "CHAR", "the quote character, or none"),
    ESCAPE(Group.READING, "--escape", "CHAR", "such as '\\' for Hive, MySQL and PostgreSQL"),
    COMMENT(Group.READING, "--comment", "CHAR", "pass over the lines that start with it"),
    HEADER(Group.READING, "--header", "yes|no", "whether there is a header"),
    NO_HEADER(Group.READING, "--no-header", "", "short for --header no"),
    NAMES(Group.READING, "--names", "A,B", "name the columns"),
    SKIP(Group.READING, "--skip", "N", "pass over N lines at the top of each file"),
    NULL(Group.READING, "--null", "TEXT", "more text that means null"),
    ENCODING(Group.READING, "--encoding", "NAME", "such as windows-1252 or GBK (default: UTF-8)"),
    FIELD_COUNT(Group.READING, "--field-count", "N", "keep only rows of 3, 4- or 4-9 fields"),
    SHEET(Group.READING, "--sheet", "NAME", "the worksheet to read"),
    DATE_FORMAT(Group.READING, "--date-format", "PATTERN", "for date and time: such as dd/MM/yyyy, or excel"),
    DECIMAL(Group.READING, "--decimal", "MARK", "for --match number and amount: . or ,"),

    ZONE(Group.READING, "--zone", "NAME", "of times with no offset, such as Europe/Berlin"),

    OUTPUT(Group.WRITING, "-o --output", "PATH", "a file, or DIR/ for part files (default: stdout)"),
    TO(Group.WRITING, "--to", "FORMAT", "csv tsv hive kv json[l] parquet orc avro xlsx table"),
    SELECT(Group.WRITING, "--select", "COLUMNS", "choose and rename: name,new=old,orders.*"),
    WHERE(Group.WRITING, "--where", "CONDITION", "keep the rows that pass it: 'amount > 0'"),
    SORT(Group.WRITING, "--sort", "COLUMNS", "sort the output, nulls last: city,amount:desc"),
    PREFIX(Group.WRITING, "--prefix", "TABLE=TEXT", "put TEXT before that table's column names"),
    TYPE(Group.WRITING, "--type", "COL=TYPE", "int, decimal(P,S), double, date, boolean, text, auto"),
    ORDER(Group.WRITING, "--order", "WHICH", "input (default), or any for speed"),
    OUT_HEADER(Group.WRITING, "--out-header", "yes|no", "whether to write a header"),
    OUT_DELIMITER(Group.WRITING, "--out-delimiter", "TEXT", "what separates the output's fields"),
    OUT_QUOTE(Group.WRITING, "--out-quote", "CHAR", "the output's quote character, or none"),
    OUT_ESCAPE(Group.WRITING, "--out-escape", "CHAR", "in place of doubled quotes, such as '\\' for Spark"),
    OUT_NULL(Group.WRITING, "--out-null", "TEXT", "how to write null"),
    FILL(Group.WRITING, "--fill", "TEXT", "what to write for the missing side of an outer join"),
    OUT_ENCODING(Group.WRITING, "--out-encoding", "NAME", "such as utf-8-bom for Excel"),
    COMPRESS(Group.WRITING, "--compress", "KIND", "gzip, zstd, bzip2, xz, snappy, deflate or none"),
    OVERWRITE(Group.WRITING, "--overwrite", "", "replace a folder of parts, or a workbook's sheets"),

    UNMATCHED(Group.CHECKING, "--unmatched", "TABLE=FILE", "write that table's unmatched rows too"),
    INDICATOR(Group.CHECKING, "--indicator", "", "add _match: both, left, right, or tables as a+b+c"),
    REJECTS(Group.CHECKING, "--rejects", "FILE", "write bad rows there and go on"),
    STRICT(Group.CHECKING, "--strict", "", "make a short row an error"),
    VALIDATE(Group.CHECKING, "--validate", "KIND", "fail if a key repeats: 1:1, 1:m or m:1"),
    REQUIRE_MATCH(Group.CHECKING, "--require-match", "TABLE[=%]", "fail if fewer of its rows match (default: 100)"),
    FAIL_ABOVE(Group.CHECKING, "--fail-above", "N", "fail if the output would pass N rows"),
    STATS(Group.CHECKING, "--stats", "FILE", "write the summary as JSON"),
    REPORT(Group.CHECKING, "--report", "FILE", "write the summary as a web page"),
    EXPLAIN(Group.CHECKING, "--explain", "", "show the plan, and join nothing"),
    QUIET(Group.CHECKING, "-q --quiet", "", "print no summary and no progress"),

    MEMORY(Group.RUNNING, "--memory", "SIZE", "from 128m (default: half of the machine's)"),
    THREADS(Group.RUNNING, "--threads", "N", "the most threads (default: one for each core)"),
    TEMP_DIR(Group.RUNNING, "--temp-dir", "DIR", "where to spill (default: $TMPDIR)"),
    ENGINE(Group.RUNNING, "--engine", "NAME", "local (default), hadoop or spark"),
    STRATEGY(Group.RUNNING, "--strategy", "NAME", "on a cluster: auto (default), reduce-side, map-side"),
    REDUCERS(Group.RUNNING, "--reducers", "N", "on a cluster: how many (default: by size)"),
    PROPERTY(Group.RUNNING, "-D", "KEY=VALUE", "for a cluster: a configuration property"),
    DEBUG(Group.RUNNING, "--debug", "", "show stack traces and the cluster's log"),
    HELP(Group.RUNNING, "-h --help", "", "describe the most used options"),
    HELP_ALL(Group.RUNNING, "--help-all", "", "describe every option");

    enum Group {
        KEYS("Keys"),
        MATCHING("Choosing a partner"),
        KINDS("Kinds of join"),
        CHANGES("Comparing and updating"),
        QUERY("Query"),
        READING("Reading (VALUE for every table, or TABLE=VALUE for one)"),
        WRITING("Writing"),
        CHECKING("Accounting for rows"),
        RUNNING("Running");

        final String title;

        Group(String title) {
            this.title = title;
        }
    }

    final Group group;
    /** Empty for a flag. */
    final String label;

    final String description;
    private final String spacedNames;

    Option(Group group, String spacedNames, String label, String description) {
        this.group = group;
        this.spacedNames = spacedNames;
        this.label = label;
        this.description = description;
    }

    static @Nullable Option named(String name) {
        for (Option option : values()) {
            if (List.of(option.names()).contains(name)) {
                return option;
            }
        }
        return null;
    }

    boolean takesValue() {
        return !label.isEmpty();
    }

    /** The words that its value may be, if they are few. */
    List<String> choices() {
        return switch (this) {
            case MATCH -> words(EnumSet.allOf(Match.class));
            case MULTIPLE -> words(EnumSet.allOf(Multiple.class));
            case FROM -> words(EnumSet.complementOf(EnumSet.of(Format.KV, Format.TABLE)));
            case TO -> words(EnumSet.complementOf(EnumSet.of(Format.ALIGNED)));
            case COMPRESS -> words(EnumSet.allOf(Compression.class));
            case ENGINE -> words(EnumSet.allOf(Engine.class));
            case STRATEGY -> words(EnumSet.allOf(Strategy.class));
            case HEADER, OUT_HEADER -> List.of("yes", "no");
            case ORDER -> List.of("input", "any");
            case VALIDATE -> List.of("1:1", "1:m", "m:1");
            default -> List.of();
        };
    }

    private static List<String> words(Set<? extends Enum<?>> constants) {
        return constants.stream().map(Words::option).toList();
    }

    String[] names() {
        return spacedNames.split(" ", -1);
    }

    /** The name that messages use. */
    String longName() {
        String[] names = names();
        return names[0].startsWith("--") ? names[0] : names[names.length - 1];
    }
}
