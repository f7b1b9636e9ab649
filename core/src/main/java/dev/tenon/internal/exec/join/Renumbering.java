package dev.tenon.internal.exec.join;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import java.util.concurrent.atomic.AtomicLong;

/** Gives rows new ids that are distinct and rise in the order of their pieces, as a scan's do. */
public final class Renumbering {
    private final AtomicLong pieces = new AtomicLong();

    private Renumbering() {}

    public static Feed of(Feed feed) {
        Renumbering renumbering = new Renumbering();
        return Relay.through(feed, (lane, worker) -> renumbering.before(lane));
    }

    private Lane before(Lane lane) {
        return new Relay(lane) {
            private long nextId;

            @Override
            public void begin() {
                nextId = RowId.of(pieces.getAndIncrement(), 0);
                next.begin();
            }

            @Override
            public void accept(Block block) {
                byte[] bytes = block.bytes();
                for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                    Row.setId(bytes, row, nextId++);
                }
                next.accept(block);
            }
        };
    }
}
