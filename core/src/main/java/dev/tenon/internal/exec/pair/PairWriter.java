package dev.tenon.internal.exec.pair;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.plan.Projection;

/** Applies a {@link Projection}. One thread uses it. */
public interface PairWriter {
    /** In place of a row, for the side that an outer, semi or anti join does not have. */
    int NO_ROW = -1;

    /** Appends one row or line to {@code out} and counts it there, unless the projection's filter drops it. */
    void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out);

    /** How the left row fared at this step. */
    enum Standing {
        UNMATCHED,
        /** It matched, and gives this row alone. */
        ONLY_MATCH,
        /** It matched, and may give other rows too. */
        ONE_OF_MANY
    }

    /** A writer for a projection of the given step. */
    static PairWriter of(Projection projection, int step) {
        if (projection instanceof Projection.Lines lines) {
            PairWriter general = new LineWriter(lines);
            return TwoRunLineWriter.fits(lines) ? new TwoRunLineWriter(lines, general) : general;
        }
        PairWriter general = new RowWriter(projection, step);
        if (projection instanceof Projection.NextStep next && SlotCopier.fits(next)) {
            return new SlotCopier(next, step, general);
        }
        // After the first step a slot can be absent, and must then become null.
        return step == 0 && TwoRunRowWriter.fits(projection) ? new TwoRunRowWriter(projection, general) : general;
    }
}
