package dev.tenon.internal.hadoop.task;

import java.io.Serializable;
import java.util.List;

/** What the tasks of one job do. */
public sealed interface Work extends Serializable {
    default int reducers() {
        return 0;
    }

    /** The files that every task reads. */
    default List<String> sharedFiles() {
        return List.of();
    }

    /** Mappers join their rows to a copy of each right table, from step {@code firstStep} on. */
    record Lookup(int firstStep, List<List<TaskFile>> copies) implements Work {
        @Override
        public List<String> sharedFiles() {
            return copies.stream().flatMap(List::stream).map(TaskFile::path).toList();
        }
    }

    /** Mappers add their keys to a filter of this size. */
    record GatherKeys(long expectedKeys, long maxBytes) implements Work {}

    /** Reducers run these steps, which share a key, on each partition. */
    record Shuffle(int firstStep, int lastStep, Routing routing) implements Work {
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

    /** Reducers count the distinct rows of {@link Channel#ORIGINS}. */
    record CountOrigins(Routing routing) implements Work {
        @Override
        public int reducers() {
            return routing.reducers();
        }
    }
}
