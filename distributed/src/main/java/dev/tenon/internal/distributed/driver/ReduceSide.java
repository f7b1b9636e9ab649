package dev.tenon.internal.distributed.driver;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.task.Routing;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.exec.join.BloomFilter;
import dev.tenon.internal.exec.join.TableCost;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** A reduce-side job, and before it the job that gathers a key filter if a sample says that one pays. */
final class ReduceSide {
    /** This much of a right table makes a hash table that is quick to build, and small for the collector. */
    private static final long PARTITION_BYTES = 8 << 20;
    /** Each partition has a block in every mapper, and smaller blocks than this cost the shuffle too much for each row. */
    private static final int LEAST_BLOCK_BYTES = 16 << 10;

    private static final int MAX_PARTITIONS = 4_096;

    private final Plan plan;
    private final Jobs jobs;
    private final Splitter splitter;
    private final Capacity capacity;
    private final Inputs inputs;
    private final String folder;

    ReduceSide(Plan plan, Jobs jobs, Splitter splitter, Capacity capacity, Inputs inputs, String folder) {
        this.plan = plan;
        this.jobs = jobs;
        this.splitter = splitter;
        this.capacity = capacity;
        this.inputs = inputs;
        this.folder = folder;
    }

    Totals join(JobInput left, int firstStep, int lastStep, int reducers, Refinements refinements, String phase) {
        List<JobInput> sides = new ArrayList<>();
        for (int table = firstStep + 1; table <= lastStep + 1; table++) {
            sides.add(JobInput.Table.of(plan, table));
        }
        long rightBytes = sides.stream().mapToLong(JobInput::sizeBytes).sum();
        sides.add(left);
        long splitBytes = capacity.splitBytes(left.sizeBytes() + rightBytes);
        Refinements.Filter wanted = refinements.filter();
        Routing.Filter filter =
                wanted == null ? null : gather(wanted, wanted.testsLeft() ? sides.get(0) : left, splitBytes);
        Routing routing = new Routing(reducers, homes(reducers, rightBytes), filter, refinements.hotKeys());
        Totals totals =
                jobs.run(new Jobs.Order(phase, new Work.Shuffle(firstStep, lastStep, routing), sides, splitBytes));
        if (!totals.leftRowsUnjoined) {
            totals.hotKeys
                    .values()
                    .forEach(rows -> rows.correct(
                            totals.report.step(firstStep), plan.step(firstStep).choice()));
        }
        return totals;
    }

    private int homes(int reducers, long rightBytes) {
        long budgetBytes = capacity.sizing().budgetBytes();
        long partitionBytes = Math.max(1, Math.min(PARTITION_BYTES, budgetBytes / 2 / TableCost.ofText(1)));
        long affordable = Math.min(MAX_PARTITIONS, budgetBytes / 2 / LEAST_BLOCK_BYTES);
        return reducers
                * (int) Math.max(1, Math.min(rightBytes / partitionBytes / reducers + 1, affordable / reducers));
    }

    private Routing.Filter gather(Refinements.Filter wanted, JobInput smaller, long splitBytes) {
        Work.GatherKeys work = wanted.work();
        BloomFilter keys = splitter.healing(List.of(smaller), () -> {
            BloomFilter all = new BloomFilter(work.expectedKeys(), work.maxBytes());
            jobs.runOnce(
                    new Jobs.Order("gathering keys", work, List.of(smaller), splitBytes),
                    result -> all.addAll(requireNonNull(result.keys)));
            return all;
        });
        String path = Entry.child(folder, "key-filter-" + jobs.submitted());
        Serialized.write(keys, path, inputs.storages());
        return new Routing.Filter(path, wanted.testsLeft());
    }
}
