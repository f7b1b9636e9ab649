package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.plan.Counting;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.planning.bind.QueryBinder;
import dev.tenon.internal.planning.request.MatchOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.RequestRunner;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A join of two or more tables.
 *
 * <pre>{@code
 * JoinResult result = Join.of(Table.of("orders.csv"), Table.of("customers.csv"))
 *         .on("customer=id")
 *         .kind(JoinKind.LEFT)
 *         .to(Output.of("out.csv"))
 *         .run();
 * }</pre>
 *
 * <p>It is immutable: each method returns a changed copy, and one join may be run many times, from several threads at
 * once. It never prints and never exits. Every failure is a {@link TenonException}.
 *
 * <p>A column is written as on the command line: {@code name}, {@code table.name}, a position from 1, or
 * {@code table.3}, with double quotes round a name that is all digits or holds a comma or an equals sign.
 */
public final class Join {
    private final Request request;

    private Join(Request request) {
        this.request = request;
    }

    /** Joins tables from left to right. */
    public static Join of(Table... tables) {
        Request request = new Request();
        request.tables = Table.optionsOf(tables);
        return new Join(request);
    }

    /**
     * Runs a query, which gives the keys, kinds and columns itself. It needs the {@code tenon-sql} artifact. A file that
     * the query gives as {@code FROM 'path'} need not be among the tables; one with that same path sets how it is read.
     *
     * @throws UsageException if the query cannot be parsed
     */
    public static Join sql(String query, Table... tables) {
        return of(tables).with(join -> {
            join.query = query;
            join.tables = QueryBinder.withPaths(join.tables, QueryBinder.load().tablesIn(query));
        });
    }

    Join with(Consumer<Request> change) {
        Request changed = request.copy();
        change.accept(changed);
        return new Join(changed);
    }

    private Join withoutQuery(Consumer<Request> change) {
        Arguments.require(request.query == null, "a query gives its own keys, kinds of join and columns");
        return with(change);
    }

    private Join loosening(MatchOptions.Loosening how, String key) {
        return withoutQuery(join -> join.matching.loosen(how, key));
    }

    /** Adds keys: {@code id} for a column that all tables have, or {@code customer=id} for left and right. */
    public Join on(String... keys) {
        return withoutQuery(join -> join.keys = Arguments.plus(join.keys, List.of(keys)));
    }

    /** Adds keys whose names need no quoting. */
    public Join on(Key key, Key... more) {
        return on(Key.spell(key, more));
    }

    /** Adds a set of keys that is tried on the left rows for which the keys before it found no partner. */
    public Join orElse(String... keys) {
        Arguments.require(keys.length > 0, "--else needs a key");
        return withoutQuery(
                join -> join.matching.fallbacks = Arguments.plus(join.matching.fallbacks, List.of(List.of(keys))));
    }

    /** Pairs a left row with the right row whose value of this key is the latest at or before its own. */
    public Join asOf(String key) {
        return loosening(MatchOptions.Loosening.ASOF, key);
    }

    /** Pairs a left row with the right row whose value of this key is closest to its own. */
    public Join nearest(String key) {
        return loosening(MatchOptions.Loosening.NEAREST, key);
    }

    /** Pairs a left row with the right rows whose text in this key is most like its own, if that is clear enough. It adds {@code _score}. */
    public Join fuzzy(String key) {
        return loosening(MatchOptions.Loosening.FUZZY, key);
    }

    /** Sets the least score, from 0 to 1, that {@link #fuzzy} takes. The default is 0.45. */
    public Join minScore(double score) {
        Arguments.require(score >= 0 && score <= 1, "--min-score takes a number from 0 to 1, such as 0.8");
        return withoutQuery(join -> join.matching.minScore = Similarity.hundredthsFrom(score));
    }

    /** Writes the left rows that {@link #fuzzy} was not sure of too, each with its best candidates. */
    public Join review(Output output) {
        return withoutQuery(join -> join.sideOutputs = Map.of(Similarity.REVIEW, output.options));
    }

    /** Limits the distance of {@link #asOf} or {@link #nearest}: {@code 0.05}, {@code 3d}, {@code 12h}, {@code 15m}, {@code 30s} or {@code 500ms}. */
    public Join within(String limit) {
        Tolerance tolerance = Tolerance.parse(limit);
        return withoutQuery(join -> join.matching.within = tolerance);
    }

    /** The same for a key of dates or times. */
    public Join within(Duration limit) {
        return within(Tolerance.spell(limit));
    }

    /** Gives each right row to one left row at most: in their order, or with a loose key the best pairs first. */
    public Join oneToOne() {
        return withoutQuery(join -> join.matching.oneToOne = true);
    }

    /** Sets which rows are written. The default is {@link JoinKind#INNER}. */
    public Join kind(JoinKind kind) {
        return withoutQuery(join -> join.kind = kind);
    }

    /** Chooses the output's columns: each is a column, {@code new_name=column} or {@code table.*}. */
    public Join select(String... columns) {
        return withoutQuery(join -> join.selection = Arguments.plus(join.selection, List.of(columns)));
    }

    /** Keeps only the rows that pass a condition, as SQL's {@code WHERE} does. Several conditions must all hold. */
    public Join where(String condition) {
        return withoutQuery(join -> join.conditions = Arguments.plus(join.conditions, List.of(condition)));
    }

    /** Sorts the output. Each item is a column or an expression, with {@code :desc} after it for the largest first. */
    public Join sort(String... columns) {
        return withoutQuery(join -> join.sorting = Arguments.plus(join.sorting, List.of(columns)));
    }

    /** Sets when keys are equal. The default is {@link Match#TEXT}. */
    public Join match(Match rule) {
        return with(join -> join.matches = Arguments.plus(join.matches, List.of(new Request.Given<>(null, rule))));
    }

    /** Sets the rule for one key column. */
    public Join match(String column, Match rule) {
        return with(join -> join.matches = Arguments.plus(join.matches, List.of(new Request.Given<>(column, rule))));
    }

    /** Lets null and blank keys match each other. */
    public Join nullsEqual() {
        return with(join -> join.nullsEqual = true);
    }

    /** Sets which of several matching right rows are used. */
    public Join multiple(Multiple multiple) {
        return with(join -> join.multiple = multiple);
    }

    /** Types a column of a typed output as {@code int}, {@code decimal(P,S)}, {@code double}, {@code date}, {@code boolean} or {@code text}. */
    public Join type(String column, String type) {
        return with(join -> join.types = Arguments.plus(join.types, List.of(new Request.Given<>(column, type))));
    }

    /** Types a column of a typed output. */
    public Join type(String column, ColumnType type) {
        return type(column, type.toString());
    }

    /** In a typed output, makes numbers or dates of a text column if all keep their spelling, as a workbook does. */
    public Join autoTypes() {
        return with(join -> join.autoTypes = true);
    }

    /**
     * Writes {@code text} in the columns of a table that an outer join found no row of. Nulls that were read stay
     * null, and conditions and sorting still see null.
     */
    public Join fill(String text) {
        requireNonNull(text, "text");
        return with(join -> join.fill = text);
    }

    /** Adds a last column {@code _match}, which is {@code both}, {@code left} or {@code right}. */
    public Join indicator() {
        return with(join -> join.indicator = true);
    }

    /** Waives the order of the output, which may be faster. */
    public Join anyOrder() {
        return with(join -> join.ordered = false);
    }

    /** Makes a short row an error, where by default it is padded with nulls. */
    public Join strict() {
        return with(join -> join.strict = true);
    }

    /** Sets where {@link #run} writes. With no output it only counts. */
    public Join to(Output output) {
        return with(join -> join.output = output.options);
    }

    /** Writes one table's unmatched rows too, in its own columns. */
    public Join unmatched(String table, Output output) {
        Request.Given<WriteOptions> given = new Request.Given<>(table, output.options);
        return with(join -> join.unmatched = Arguments.plus(join.unmatched, List.of(given)));
    }

    /** Writes bad rows to a CSV file and goes on, where by default the first ends the join. */
    public Join rejects(String path) {
        return with(join -> join.rejectsPath = path);
    }

    /**
     * Writes a file that is made from the result. It is guarded like the other outputs, and is also written if the run
     * fails: see {@link JoinResult#published}.
     */
    public Join summaryFile(String path, Function<JoinResult, String> content) {
        return with(join ->
                join.summaryFiles = Arguments.plus(join.summaryFiles, List.of(new Request.SummaryFile(path, content))));
    }

    /** Fills {@link JoinResult#keys}, which costs some time. */
    public Join profileKeys() {
        return with(join -> join.counting = Counting.PROFILE);
    }

    /** Fails if a key repeats where it should not. */
    public Join validate(Cardinality cardinality) {
        return with(join -> join.cardinality = cardinality);
    }

    /**
     * Fails if less than {@code percent} of a table's rows match, or if it has none. Rejected rows count against it. The
     * first table must match so at each step.
     */
    public Join requireMatch(String table, double percent) {
        Arguments.require(percent >= 0 && percent <= 100, "--require-match takes a percentage from 0 to 100");
        Request.Given<BigDecimal> given =
                new Request.Given<>(table, BigDecimal.valueOf(percent).stripTrailingZeros());
        return with(join -> join.requiredPercents = Arguments.plus(join.requiredPercents, List.of(given)));
    }

    /** Fails as soon as the output would have more rows than this. */
    public Join failAbove(long rows) {
        Arguments.require(rows >= 0, "--fail-above cannot be negative");
        return with(join -> join.failAboveRows = rows);
    }

    /** Bounds tenon's own buffers, from 16 MiB. The default is a quarter of the JVM's largest heap. */
    public Join memory(long bytes) {
        Arguments.require(bytes >= Resources.MIN_BUFFER_BYTES, "a join needs at least 16 MiB for its buffers");
        return with(join -> join.resources.bufferBytes = bytes);
    }

    /** Sets the longest row, up to 64 MiB. The default is a sixteenth of the {@link #memory}. */
    public Join rowLimit(int bytes) {
        Arguments.require(bytes > 0, "the row limit must be positive");
        return with(join -> join.resources.rowLimitBytes = bytes);
    }

    /** Sets the most threads. The default is one for each core, and little memory means fewer. */
    public Join threads(int count) {
        Arguments.require(count >= 1, "--threads is at least 1");
        return with(join -> join.resources.threads = count);
    }

    /** Sets the folder for temporary files. The default is the JVM's. */
    public Join tempDir(Path folder) {
        return with(join -> join.resources.tempFolder = folder);
    }

    /** Sets where the join runs. */
    public Join engine(Engine engine) {
        return with(join -> join.resources.engine = engine);
    }

    /** Sets how a cluster brings equal keys together. */
    public Join strategy(Strategy strategy) {
        return with(join -> join.resources.strategy = strategy);
    }

    /** Sets the number of a cluster's reducers, which by default goes by the size of the input. */
    public Join reducers(int count) {
        Arguments.require(count >= 1, "--reducers is at least 1");
        return with(join -> join.resources.reducers = count);
    }

    /** Sets a property of Hadoop's configuration, for the job and for file systems. */
    public Join hadoopSetting(String key, String value) {
        return with(join -> join.resources.addHadoopSetting(key, value));
    }

    /** Takes a path with no scheme to be on Hadoop's default file system, and not on this machine. */
    public Join pathsOnCluster() {
        return with(join -> join.resources.plainPathsAreRemote = true);
    }

    /** Listens for an engine's passing news, such as the address where a Hadoop job can be watched. */
    public Join onNotice(Consumer<String> listener) {
        return with(join -> join.resources.notices = listener);
    }

    /** Runs the join in this thread and others. Interrupting this thread cancels it. */
    public JoinResult run() {
        return new RequestRunner(request).run(null);
    }

    /** Starts the join in the background. */
    public RunningJoin start() {
        RequestRunner runner = new RequestRunner(request);
        return new RunningJoin(runner.control(), () -> runner.run(null));
    }

    /** Starts the join, and hands its rows to the caller in place of the output. Close the result. */
    public Rows rows() {
        return new Rows(new RequestRunner(with(join -> join.output = new WriteOptions()).request));
    }

    /** Finds the likely keys of two tables, or describes the columns of one. It joins nothing. */
    public FoundKeys findKeys() {
        return new RequestRunner(request).findKeys();
    }

    /** Says how each table is read, what the plan is, and about how many rows it gives. It joins nothing. */
    public String explain() {
        return new RequestRunner(request).explain();
    }
}
