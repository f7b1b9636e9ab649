package dev.tenon.internal.flow;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import java.util.function.IntFunction;

/** Appends to a block whatever a row becomes. One worker uses it. */
public interface RowMapper {
    void map(byte[] bytes, int row, Block out);

    /** The feed of what the mappers make. The function gives the mapper of each worker. */
    static Feed through(Feed rows, IntFunction<RowMapper> mappers) {
        return Relay.through(rows, (lane, worker) -> new Relay(lane) {
            private final RowMapper mapper = mappers.apply(worker);
            private final Block mapped = new Block();

            @Override
            public void accept(Block block) {
                byte[] bytes = block.bytes();
                for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                    mapper.map(bytes, row, mapped);
                }
                if (mapped.rows() > 0) {
                    next.accept(mapped);
                }
                mapped.clear();
            }
        });
    }
}
