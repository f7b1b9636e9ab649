package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Columns;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.format.ColumnEncoder;

/** Encodes rows or columns for a format that stores columns. */
final class ColumnLane extends Relay {
    private final ColumnEncoder encoder;
    private boolean holdsRows;

    ColumnLane(ColumnEncoder encoder, Lane next) {
        super(next);
        this.encoder = encoder;
    }

    @Override
    public void accept(Block block) {
        pass(encoder.apply(block));
    }

    @Override
    public boolean takesColumns() {
        return true;
    }

    @Override
    public void acceptColumns(Columns columns) {
        holdsRows = true;
        if (encoder.add(columns)) {
            pass(encoder.take());
        }
    }

    @Override
    public void end() {
        if (holdsRows) {
            pass(encoder.take());
        }
        next.end();
    }

    private void pass(Block encoded) {
        holdsRows = false;
        next.accept(encoded);
        encoded.clear();
    }
}
