package dev.tenon;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import java.util.List;
import java.util.function.Consumer;

/**
 * What changed between two tables.
 *
 * <pre>{@code
 * Changes changes = Diff.of(Table.of("old.csv"), Table.of("new.parquet"))
 *         .on("id")
 *         .within("price", "0.01")
 *         .to(Output.of("changes.xlsx"))
 *         .run();
 * }</pre>
 *
 * <p>It is immutable, and names columns as a {@link Join} does. {@link #asJoin} leads to the settings of every run.
 */
public final class Diff {
    private final Join join;

    private Diff(Join join) {
        this.join = join;
    }

    /** Compares two tables, whose columns are lined up by name. */
    public static Diff of(Table older, Table newer) {
        return new Diff(Join.of(older, newer).nullsEqual()).with(diff -> diff.task = ChangeOptions.Task.DIFF);
    }

    private Diff with(Consumer<ChangeOptions> change) {
        return new Diff(join.with(request -> change.accept(request.changes)));
    }

    /** Adds keys, as {@link Join#on} does. With none, the whole row is the key. */
    public Diff on(String... keys) {
        return new Diff(join.on(keys));
    }

    /** Adds keys whose names need no quoting. */
    public Diff on(Key key, Key... more) {
        return on(Key.spell(key, more));
    }

    /** Loosens a column. By default its cells are compared exactly, or by value if they are typed. */
    public Diff match(String column, Match rule) {
        return new Diff(join.match(column, rule));
    }

    /** Lets a column's values be this far apart, as {@code 0.05} or {@code 3d}, and still be the same. */
    public Diff within(String column, String limit) {
        Request.Given<Tolerance> given = new Request.Given<>(column, Tolerance.parse(limit));
        return with(diff -> diff.tolerances = Arguments.plus(diff.tolerances, List.of(given)));
    }

    /** Leaves columns out of the comparison. They are still written. */
    public Diff ignore(String... columns) {
        return with(diff -> diff.ignored = Arguments.plus(diff.ignored, List.of(columns)));
    }

    /** Writes a line for each changed cell, in place of whole rows. */
    public Diff cells() {
        return with(diff -> diff.byCell = true);
    }

    /** Ends in a {@link CheckFailedException} if any row or column differs. The output is still written. */
    public Diff requireSame() {
        return with(diff -> diff.requiresSame = true);
    }

    /** Sets where {@link #run} writes. With no output it only counts. */
    public Diff to(Output output) {
        return new Diff(join.to(output));
    }

    /** Compares in this thread and others. Interrupting this thread cancels it. */
    public Changes run() {
        return join.run().diff().orElseThrow();
    }

    /**
     * The join that makes this diff. Use it to set memory, an engine or checks, to start it in the background, to read
     * its rows, or to get the whole {@link JoinResult}. It takes no kind, columns or order of your own.
     */
    public Join asJoin() {
        return join;
    }
}
