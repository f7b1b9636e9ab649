package dev.tenon.internal.exec.spill;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.flow.Lane;
import java.util.ArrayList;
import java.util.List;

/** One worker's rows, divided among runs by the hashes of their keys. Each run keeps the order of its rows. */
public final class Partitioner implements Lane {
    private final KeyHasher hasher;
    private final int salt;
    private final RunWriter[] writers;
    private int longestRowBytes;

    /** Each {@code salt} divides the keys independently of the others. */
    public Partitioner(SpillSpace space, int worker, int partitions, KeyHasher hasher, int salt) {
        this.hasher = hasher;
        this.salt = salt;
        this.writers = new RunWriter[partitions];
        for (int partition = 0; partition < partitions; partition++) {
            writers[partition] = new RunWriter(space, worker);
        }
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
            add(bytes, row);
        }
    }

    public void add(byte[] bytes, int row) {
        long hash = hasher.hashToDivide(bytes, row);
        int length = Row.length(bytes, row);
        writers[KeyHasher.partOf(hash, salt, writers.length)].append(bytes, row, length);
        if (length > longestRowBytes) {
            longestRowBytes = length;
        }
    }

    public int longestRowBytes() {
        return longestRowBytes;
    }

    /** For each partition, the run of each of these workers. */
    public static List<List<SpillRun>> finish(List<Partitioner> partitioners) {
        List<List<SpillRun>> partitions = new ArrayList<>();
        for (int partition = 0; partition < partitioners.get(0).writers.length; partition++) {
            List<SpillRun> runs = new ArrayList<>();
            for (Partitioner partitioner : partitioners) {
                runs.add(partitioner.writers[partition].finish());
            }
            partitions.add(runs);
        }
        return partitions;
    }
}
