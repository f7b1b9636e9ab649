package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.key.OrderBytes;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.Spool;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.BufferedLane;
import dev.tenon.internal.flow.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of {@code --review}. They come in any order and from any round, and are written in that of the left rows. */
public final class Review {
    static final int SHOWN_CANDIDATES = 3;

    private final Workspace workspace;
    private final Spool rows;
    private int writers;

    public Review(Workspace workspace) {
        this.workspace = workspace;
        this.rows = new Spool(workspace);
    }

    /** For one thread of one round. It must be flushed. */
    Writer newWriter() {
        return new Writer(new BufferedLane(rows.newLane(), workspace.sizing().extentBytes()), writers++);
    }

    public void writeTo(List<Lane> lanes) {
        ExternalSort.sorted(rows.replayForLastTime(), Long.MAX_VALUE, workspace).drain(lanes);
    }

    static final class Writer {
        private static final Value NOTHING = new Value();
        private static final Value TRUE = Value.of(Kind.BOOLEAN, "true");
        private static final Value FALSE = Value.of(Kind.BOOLEAN, "false");

        private final BufferedLane out;

        /** Higher in a later round. */
        private final int number;

        private Writer(BufferedLane out, int number) {
            this.out = out;
            this.number = number;
        }

        /** A left row without candidates has a line too. */
        void add(Lookup lookup, @Nullable Candidate taken) {
            int shown = Math.min(SHOWN_CANDIDATES, lookup.candidates.size());
            for (int place = 0; place < Math.max(1, shown); place++) {
                Block block = out.block();
                int row = Row.begin(block);
                OrderBytes.appendBigEndian(lookup.id, Long.BYTES, block);
                OrderBytes.appendBigEndian((long) number << Byte.SIZE | place, Long.BYTES, block);
                Row.endKey(block, row);
                Row.appendSlot(block, lookup.line);
                Row.appendSlot(block, lookup.text);
                append(shown == 0 ? null : lookup.candidates.get(place), taken, block);
                Row.end(block, row, lookup.id);
            }
            out.flushIfFull();
        }

        private static void append(@Nullable Candidate candidate, @Nullable Candidate taken, Block block) {
            if (candidate == null) {
                Row.appendSlot(block, NOTHING);
                Row.appendSlot(block, NOTHING);
                Row.appendSlot(block, FALSE);
                return;
            }
            int slot = Row.beginSlot(block);
            block.append(candidate.text().spelling());
            Row.endSlot(block, slot, Kind.TEXT);
            Row.appendSlot(block, Verdicts.scoreOf(candidate));
            Row.appendSlot(
                    block,
                    taken != null && taken.text().number() == candidate.text().number() ? TRUE : FALSE);
        }

        void flush() {
            out.flush();
        }
    }
}
