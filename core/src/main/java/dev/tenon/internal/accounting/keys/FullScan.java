package dev.tenon.internal.accounting.keys;

import dev.tenon.internal.accounting.hint.ColumnReading;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures some candidates in one pass over each table. The smaller table leaves a sketch of each key, and the larger is
 * looked up in it, so that even a small table's share is known well.
 */
final class FullScan {
    /** Each holds a sketch for each candidate. */
    private static final int MOST_WORKERS = 4;

    private final List<Candidate> candidates;
    private final TableRows source;
    private final int workers;

    FullScan(List<Candidate> candidates, TableRows source, int threads) {
        this.candidates = candidates;
        this.source = source;
        this.workers = Math.min(MOST_WORKERS, threads);
    }

    /** One candidate in one table, or in one worker's share of it. */
    private static final class Counts {
        final KeySketch sketch = new KeySketch();
        final @Nullable KeySketch earlier;
        final BitSet foundKeys = new BitSet();
        long rows;
        long filled;
        long lookedUp;
        long found;
        boolean refusesSome;

        Counts(@Nullable KeySketch earlier) {
            this.earlier = earlier;
        }

        void add(long hash) {
            rows++;
            if (!ValueHasher.isKey(hash)) {
                refusesSome |= hash == ValueHasher.REFUSED;
                return;
            }
            filled++;
            sketch.add(hash, 1);
            if (earlier != null && earlier.wouldChoose(hash)) {
                lookedUp++;
                int key = earlier.find(hash);
                if (key >= 0) {
                    found++;
                    foundKeys.set(key);
                }
            }
        }

        void addAll(Counts other) {
            sketch.addAll(other.sketch);
            foundKeys.or(other.foundKeys);
            rows += other.rows;
            filled += other.filled;
            lookedUp += other.lookedUp;
            found += other.found;
            refusesSome |= other.refusesSome;
        }

        Overlap.Side side(long matched, long among, Overlap.Side sampled) {
            double share = matched == 0 ? 0 : (double) matched / among * filled / rows;
            double uniqueness = (double) sketch.distinct() / Math.max(1, sketch.rows());
            // The sample may have met a repeat that the sketch did not choose.
            boolean missedRepeat = uniqueness >= 1 && sampled.seenKeys() > 0 && !sampled.isUnique();
            return new Overlap.Side(
                    share, missedRepeat ? Math.nextDown(1.0) : uniqueness, sketch.distinct(), refusesSome);
        }
    }

    /** A column under one reading, which several candidates may have. */
    private record Input(KeyColumn column, ColumnReading reading) {}

    List<Candidate> measure(int smallerTable) {
        List<Counts> smaller = scan(smallerTable, null);
        List<Counts> larger = scan(1 - smallerTable, smaller);
        List<Candidate> measured = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Counts first = smaller.get(measured.size());
            Counts second = larger.get(measured.size());
            List<Overlap.Side> sides = Arrays.asList(
                    candidate.overlap().left(), candidate.overlap().right());
            sides.set(
                    smallerTable,
                    first.side(first.sketch.rowsOf(second.foundKeys), first.sketch.rows(), sides.get(smallerTable)));
            sides.set(1 - smallerTable, second.side(second.found, second.lookedUp, sides.get(1 - smallerTable)));
            measured.add(candidate.measuredAs(new Overlap(sides.get(0), sides.get(1), second.foundKeys.cardinality())));
        }
        return measured;
    }

    private List<Counts> scan(int table, @Nullable List<Counts> earlier) {
        List<Input> inputs = new ArrayList<>();
        int[][] partsOfKey = new int[candidates.size()][];
        Arrays.setAll(
                partsOfKey,
                key -> candidates.get(key).parts().stream()
                        .mapToInt(part -> {
                            Input input = table == 0
                                    ? new Input(part.left(), part.leftReading())
                                    : new Input(part.right(), part.rightReading());
                            if (!inputs.contains(input)) {
                                inputs.add(input);
                            }
                            return inputs.indexOf(input);
                        })
                        .toArray());
        List<Worker> lanes = Stream.generate(() -> new Worker(inputs, partsOfKey, earlier))
                .limit(workers)
                .toList();
        source.scan(table, inputs.stream().map(input -> input.column.value).toList(), lanes);
        Counts[] all = lanes.get(0).counts;
        for (Worker other : lanes.subList(1, workers)) {
            for (int key = 0; key < all.length; key++) {
                all[key].addAll(other.counts[key]);
            }
        }
        return List.of(all);
    }

    private static final class Worker implements Lane {
        private final ValueHasher[] hashers;
        private final long[] hashes;
        private final int[][] partsOfKey;
        private final Counts[] counts;
        private final Value value = new Value();

        Worker(List<Input> inputs, int[][] partsOfKey, @Nullable List<Counts> earlier) {
            this.hashers =
                    inputs.stream().map(input -> new ValueHasher(input.reading)).toArray(ValueHasher[]::new);
            this.hashes = new long[hashers.length];
            this.partsOfKey = partsOfKey;
            this.counts = new Counts[partsOfKey.length];
            Arrays.setAll(counts, key -> new Counts(earlier == null ? null : earlier.get(key).sketch));
        }

        @Override
        public void accept(Block block) {
            byte[] bytes = block.bytes();
            for (int row = 0; row < block.length(); row += Row.length(bytes, row)) {
                int slot = Row.firstSlot(bytes, row);
                for (int input = 0; input < hashers.length; input++) {
                    value.setSlot(bytes, slot);
                    hashes[input] = hashers[input].hash(value);
                    slot = Row.nextSlot(bytes, slot);
                }
                for (int key = 0; key < counts.length; key++) {
                    int[] parts = partsOfKey[key];
                    long hash = hashes[parts[0]];
                    for (int part = 1; part < parts.length; part++) {
                        hash = ValueHasher.combine(hash, hashes[parts[part]]);
                    }
                    counts[key].add(hash);
                }
            }
        }

        @Override
        public boolean readsIds() {
            return false;
        }
    }
}
