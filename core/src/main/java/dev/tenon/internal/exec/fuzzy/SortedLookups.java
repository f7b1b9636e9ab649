package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.match.LooseStage;
import dev.tenon.internal.exec.match.Rekeying;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.RowCursor;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.RowMapper;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import org.jspecify.annotations.Nullable;

/** A {@link Lookup} for each left row that has a text, by group and text. They are handed out once. */
final class SortedLookups {
    /** A search takes so much longer than a row's scan that a chunk of them would leave the other workers idle. */
    private static final int PIECE_ROWS = 128;

    private final Workspace workspace;
    private final SpillRun sorted;
    private final RowCursor rows;
    private final Lookup lookup = new Lookup();
    private final KeptValue group = new KeptValue();

    SortedLookups(Feed left, Similarity rule, LooseStage.Setting setting) {
        this.workspace = setting.workspace();
        Feed keys = RowMapper.through(left, worker -> withLines(rule.line()));
        this.sorted = OrderedRun.of(ExternalSort.sorted(keys, Long.MAX_VALUE, workspace), setting.workers(), workspace);
        this.rows = new RowCursor(workspace, sorted, /* freesExtents= */ true);
    }

    private static RowMapper withLines(@Nullable Expression line) {
        Evaluator lines = line == null ? null : line.newEvaluator();
        Value none = new Value();
        RowView view = new RowView();
        return (bytes, model, out) -> {
            if (Rekeying.hasValue(bytes, model)) {
                view.pointAt(bytes, model);
                int row = Row.beginLike(bytes, model, out);
                Row.appendSlot(out, lines == null ? none : lines.evaluate(view, view));
                Row.end(out, row, Row.id(bytes, model));
            }
        };
    }

    long sizeBytes() {
        return sorted.sizeBytes();
    }

    /** The next of them, up to the end of a group, or for null all. */
    Feed upTo(@Nullable Value lastGroup) {
        return lanes -> workspace.control().inParallel(lanes.size(), worker -> {
            Lane lane = lanes.get(worker);
            Block piece = new Block();
            while (take(lastGroup, piece)) {
                lane.accept(piece);
                piece.clear();
            }
        });
    }

    private synchronized boolean take(@Nullable Value lastGroup, Block piece) {
        long takenBytes = 0;
        while (rows.hasRow()
                && piece.rows() < PIECE_ROWS
                && piece.length() < workspace.sizing().chunkBytes()) {
            lookup.readNew(rows.bytes(), 0);
            if (lastGroup != null && lookup.group.compareBytes(lastGroup) > 0) {
                break;
            }
            lookup.place = lookup.group.compareBytes(group.get()) == 0 ? lookup.place + 1 : 0;
            group.set(lookup.group);
            lookup.appendTo(piece);
            takenBytes += Row.length(rows.bytes(), 0);
            rows.advance();
        }
        workspace.control().advance(takenBytes);
        return piece.rows() > 0;
    }
}
