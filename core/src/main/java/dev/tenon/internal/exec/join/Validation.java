package dev.tenon.internal.exec.join;

import static java.util.Objects.requireNonNull;

import dev.tenon.Cardinality;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.exec.pair.PairWriter;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The check of {@code --validate}. It holds back the sides that it reads, so that they can be joined afterwards. A step
 * with a condition is checked by its pairs, and any other by its keys.
 */
final class Validation {
    private final Step step;
    private final Keys keys;
    private final KeyHasher hasher;
    private final Workspace workspace;
    private final Map<Side, Feed> inputs = new EnumMap<>(Side.class);
    private final Map<Side, Spool> held = new EnumMap<>(Side.class);

    /** Whether an error can show the key that repeats. */
    enum Keys {
        SHOWN,
        UNREADABLE
    }

    Validation(Step step, Keys keys, KeyHasher hasher, Workspace workspace, Feed left, Feed right) {
        this.step = step;
        this.keys = keys;
        this.hasher = hasher;
        this.workspace = workspace;
        inputs.put(Side.LEFT, left);
        inputs.put(Side.RIGHT, right);
    }

    /** @throws RowFailure if the check fails */
    void run(int workers) {
        Cardinality cardinality = step.cardinality();
        if (cardinality == null) {
            return;
        }
        // A shuffle gives the right side first.
        hold(Side.RIGHT, workers);
        if (cardinality != Cardinality.ONE_TO_MANY) {
            check(Side.RIGHT, workers);
        }
        if (cardinality != Cardinality.MANY_TO_ONE) {
            check(Side.LEFT, workers);
        }
    }

    /** A side's rows, for the join itself. */
    Feed rows(Side side) {
        Spool spool = held.get(side);
        return spool == null ? requireNonNull(inputs.get(side)) : spool.replayForLastTime();
    }

    private Spool hold(Side side, int workers) {
        return held.computeIfAbsent(side, absent -> Spool.of(requireNonNull(inputs.get(side)), workers, workspace));
    }

    private void check(Side unique, int workers) {
        Spool rows = hold(unique, workers);
        Spool others = step.condition() == null ? null : hold(unique.other(), workers);
        workspace.control().beginPhase("checking keys", -1);
        RepeatFinder.Repeat repeat = others == null
                ? RepeatFinder.find(
                        () -> Relay.through(rows.replay(), (lane, worker) -> keysOf(unique, lane)), hasher, workspace)
                : RepeatFinder.find(pairsBySharedRow(unique, others.rows(), workers)::replay, hasher, workspace);
        if (repeat != null && keys == Keys.UNREADABLE) {
            throw FailedValidation.ofLooseKey(unique, repeat);
        }
        if (repeat != null) {
            throw others == null ? FailedValidation.ofKey(repeat) : FailedValidation.ofPairs(repeat);
        }
    }

    private Lane keysOf(Side side, Lane lane) {
        return new Relay(lane) {
            private final RowOrigins origins = new RowOrigins(step);
            private final RowView view = new RowView();
            private final Block keys = new Block();

            @Override
            public void accept(Block block) {
                byte[] bytes = block.bytes();
                for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                    if (!Row.hasBlankKey(bytes, row)) {
                        view.pointAt(bytes, row);
                        int start = Row.begin(keys);
                        keys.append(bytes, Row.keyStart(row), Row.keyLength(bytes, row));
                        RepeatFinder.endRow(keys, start, view.id(), origins.of(side, view));
                    }
                }
                next.accept(keys);
                keys.clear();
            }
        };
    }

    /** A row for each pair that passes, whose key stands for its row of the other side. */
    private Spool pairsBySharedRow(Side unique, long otherRows, int workers) {
        Spool pairs = Spool.onDisk(workspace);
        Demand demand = new Demand();
        List<JoinWorker> checkers = new ArrayList<>();
        for (int number = 0; number < workers; number++) {
            RowOrigins origins = new RowOrigins(step);
            Lane spooled = pairs.newLane();
            Lane written = block -> {
                // With more pairs than rows, some row is in two of them.
                if (pairs.rows() > otherRows) {
                    demand.meet();
                } else {
                    spooled.accept(block);
                }
            };
            checkers.add(JoinWorker.forCheck(
                    number,
                    pairWriter(unique, origins),
                    origins,
                    written,
                    workspace.sizing().extentBytes()));
        }
        new GraceHashJoin(JoinRules.forCheck(Choice.ALL, step.condition(), hasher, demand), workspace, checkers, 0)
                .run(
                        hold(Side.LEFT, workers).replay(),
                        hold(Side.RIGHT, workers).replay());
        return pairs;
    }

    private static PairWriter pairWriter(Side unique, RowOrigins origins) {
        RowView leftView = new RowView();
        RowView rightView = new RowView();
        RowView partner = unique == Side.LEFT ? leftView : rightView;
        RowView shared = unique == Side.LEFT ? rightView : leftView;
        return (left, leftRow, right, rightRow, out) -> {
            leftView.pointAt(left, leftRow);
            rightView.pointAt(right, rightRow);
            int start = Row.begin(out);
            origins.of(unique.other(), shared).appendTo(out);
            // Rows that an earlier step made may have the same origin.
            int id = out.skip(Long.BYTES);
            Bytes.putLong(out.bytes(), id, shared.id());
            RepeatFinder.endRow(out, start, partner.id(), origins.of(unique, partner));
        };
    }
}
