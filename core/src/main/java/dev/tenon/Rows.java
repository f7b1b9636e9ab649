package dev.tenon;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.run.RequestRunner;
import dev.tenon.internal.run.RowQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a running join, for one thread to read once. A row is its values as text, with null for null. The join
 * waits for the reader, so memory stays fixed. If it fails, the iterator throws its {@link TenonException}.
 */
public final class Rows implements Iterable<List<@Nullable String>>, AutoCloseable {
    private final RowQueue queue;
    private final RunningJoin join;
    private final Block block = new Block();
    private final RowView slots = new RowView();
    private int position;

    Rows(RequestRunner runner) {
        RowQueue rows = new RowQueue(runner.control());
        this.queue = rows;
        this.join = new RunningJoin(runner.control(), () -> {
            try {
                return runner.run(rows::start);
            } finally {
                rows.end();
            }
        });
    }

    /** The names of the columns. */
    public List<String> columns() {
        try {
            List<String> columns = queue.awaitColumns();
            if (columns == null) {
                join.await();
            }
            return requireNonNull(columns);
        } catch (InterruptedException e) {
            throw join.interrupted();
        }
    }

    /** Goes on from the last row that was read. */
    @Override
    public Iterator<List<@Nullable String>> iterator() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return position < block.length() || takeBlock();
            }

            @Override
            public List<@Nullable String> next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return readRow();
            }
        };
    }

    /** The rows that are left. Closing the stream closes this. */
    public Stream<List<@Nullable String>> stream() {
        return StreamSupport.stream(spliterator(), false).onClose(this::close);
    }

    /** The rows that are left, with their values by column name. */
    public Iterable<NamedRow> byName() {
        return () -> streamByName().iterator();
    }

    /** The same as a stream. Closing it closes this. */
    public Stream<NamedRow> streamByName() {
        Map<String, Integer> positions = NamedRow.positionsOf(columns());
        return stream().map(values -> new NamedRow(positions, values));
    }

    /** Passes over any rows that are left, and returns the counts and hints. */
    public JoinResult result() {
        while (takeBlock()) {
            position = block.length();
        }
        return join.await();
    }

    /** Cancels the join if it still runs, and waits for its threads to end. */
    @Override
    public void close() {
        join.cancel();
        // A worker that waits for a pipe cannot be stopped, and must not hold up the caller for ever.
        join.awaitEnd(Duration.ofSeconds(10));
    }

    private boolean takeBlock() {
        block.clear();
        position = 0;
        try {
            if (queue.take(block)) {
                return true;
            }
        } catch (InterruptedException e) {
            throw join.interrupted();
        }
        join.await();
        return false;
    }

    private List<@Nullable String> readRow() {
        slots.pointAt(block.bytes(), position);
        position += Row.length(block.bytes(), position);
        List<@Nullable String> values = new ArrayList<>(slots.count());
        Value value = new Value();
        for (int slot = 0; slot < slots.count(); slot++) {
            slots.read(slot, value);
            values.add(value.isNull() ? null : value.text());
        }
        return Collections.unmodifiableList(values);
    }
}
