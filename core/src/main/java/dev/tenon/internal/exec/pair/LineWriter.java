package dev.tenon.internal.exec.pair;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.plan.Projection;

/** Joins runs of rendered text into a line. */
final class LineWriter implements PairWriter {
    private final Cells cells;
    private final Speller speller;

    LineWriter(Projection.Lines projection) {
        cells = new Cells(projection);
        speller = new Speller(projection.style());
    }

    @Override
    public void append(byte[] left, int leftRow, byte[] right, int rightRow, Standing standing, Block out) {
        if (!cells.pointAt(left, leftRow, right, rightRow)) {
            return;
        }
        int lineStart = out.length();
        for (int cell = 0; cell < cells.count(); cell++) {
            if (cell > 0) {
                speller.appendDelimiter(out);
            }
            Value run = cells.read(cell);
            if (run.kind() == Kind.UNWRITABLE) {
                throw new DataException(run.text());
            }
            run.appendTo(out);
        }
        speller.endLine(lineStart, out);
        out.addRows(1);
    }
}
