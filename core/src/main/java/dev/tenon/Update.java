package dev.tenon;

import dev.tenon.internal.planning.request.ChangeOptions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a master table with some of its cells replaced from a table of fixes.
 *
 * <pre>{@code
 * Changes changes = Update.of(Table.of("products.csv"), Table.of("prices.xlsx"))
 *         .on("sku")
 *         .changes(Output.of("log.csv"))
 *         .to(Output.of("products-new.csv"))
 *         .run();
 * }</pre>
 *
 * <p>It is immutable, and names columns as a {@link Join} does. {@link #asJoin} leads to the settings of every run.
 */
public final class Update {
    private final Join join;

    private Update(Join join) {
        this.join = join;
    }

    /** Each cell of a fix that is not blank replaces the master's cell of that name. */
    public static Update of(Table master, Table fixes) {
        return new Update(Join.of(master, fixes)).with(update -> update.task = ChangeOptions.Task.UPDATE);
    }

    private Update with(Consumer<ChangeOptions> change) {
        return new Update(join.with(request -> change.accept(request.changes)));
    }

    /** Adds keys, as {@link Join#on} does. */
    public Update on(String... keys) {
        return new Update(join.on(keys));
    }

    /** Adds keys whose names need no quoting. */
    public Update on(Key key, Key... more) {
        return on(Key.spell(key, more));
    }

    /** Sets the rule of a key. For another column, it keeps the master's cell where the fix is equal by that rule. */
    public Update match(String column, Match rule) {
        return new Update(join.match(column, rule));
    }

    /** Chooses among fixes that share a key, which by default end the update in a {@link DataException}. */
    public Update multiple(Multiple multiple) {
        return new Update(join.multiple(multiple));
    }

    /** Leaves columns of the fixes out. One that the master lacks is an error unless it is named here. */
    public Update ignore(String... columns) {
        return with(update -> update.ignored = Arguments.plus(update.ignored, List.of(columns)));
    }

    /** Adds the fixes that match no row, at the end. */
    public Update insert() {
        return with(update -> update.inserts = true);
    }

    /** Lets a blank cell replace too. */
    public Update writeBlanks() {
        return with(update -> update.writesBlanks = true);
    }

    /** Writes what changed too, as {@link Diff#cells} does. */
    public Update changes(Output log) {
        return new Update(join.with(request -> request.sideOutputs = Map.of(ChangeOptions.LOG, log.options)));
    }

    /** Sets where {@link #run} writes. With no output it only counts. */
    public Update to(Output output) {
        return new Update(join.to(output));
    }

    /** Updates in this thread and others. Interrupting this thread cancels it. */
    public Changes run() {
        return join.run().update().orElseThrow();
    }

    /**
     * The join that makes this update. Use it to set memory, an engine or checks, to start it in the background, to read
     * its rows, or to get the whole {@link JoinResult}. It takes no kind, columns or order of your own.
     */
    public Join asJoin() {
        return join;
    }
}
