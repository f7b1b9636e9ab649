package dev.tenon.internal.distributed.task;

import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.plan.Plan;
import java.io.Serializable;
import java.util.List;

/** What the tasks of one job do. */
public sealed interface Work extends Serializable {
    /** The operators that its tasks run. */
    Pipeline.Stretch operators(Plan plan);

    default int reducers() {
        return 0;
    }

    /** The files that every task reads. */
    default List<String> sharedFiles() {
        return List.of();
    }

    /** Mappers join their rows to a copy of each right table, from step {@code firstStep} on. A plan of one table has none. */
    record Lookup(int firstStep, List<List<TaskFile>> copies) implements Work {
        @Override
        public Pipeline.Stretch operators(Plan plan) {
            return Pipeline.Stretch.of(plan, firstStep, firstStep + Math.max(0, copies.size() - 1));
        }

        @Override
        public List<String> sharedFiles() {
            return copies.stream().flatMap(List::stream).map(TaskFile::path).toList();
        }
    }

    /** Mappers add their keys to a filter of this size. */
    record GatherKeys(long expectedKeys, long maxBytes) implements Work {
        @Override
        public Pipeline.Stretch operators(Plan plan) {
            return new Pipeline.Stretch(0, 0);
        }
    }

    /** Reducers run these steps, which share a key, on each partition. */
    record Shuffle(int firstStep, int lastStep, Routing routing) implements Work {
        @Override
        public Pipeline.Stretch operators(Plan plan) {
            return Pipeline.Stretch.of(plan, firstStep, lastStep);
        }

        @Override
        public int reducers() {
            return routing.reducers();
        }

        @Override
        public List<String> sharedFiles() {
            Routing.Filter filter = routing.filter();
            return filter == null ? List.of() : List.of(filter.path());
        }
    }

    /** Reducer n sorts the rows of range n, and runs the operators after the sort. */
    record Sort(KeyRanges ranges) implements Work {
        @Override
        public Pipeline.Stretch operators(Plan plan) {
            return new Pipeline.Stretch(plan.lastMaker() + 1, plan.operators().size());
        }

        @Override
        public int reducers() {
            return ranges.count();
        }
    }
}
