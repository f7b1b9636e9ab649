package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import java.util.Arrays;

/** Collects the keys that rank with those of a sample. */
public final class RankSearch {
    private final int[] wantedRanks;
    private final LooseRank ranks = new LooseRank();
    private final KeySample found = new KeySample(KeySample.CAPACITY);

    public RankSearch(KeySample wanted) {
        wantedRanks = wanted.keys().stream()
                .mapToInt(KeySample.Sampled::rank)
                .sorted()
                .toArray();
    }

    public void offer(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            int rank = ranks.of(bytes, row);
            if (found.admits(rank) && Arrays.binarySearch(wantedRanks, rank) >= 0) {
                found.keep(bytes, row, rank, /* matched= */ true);
            }
        }
    }

    public KeySample found() {
        return found;
    }
}
