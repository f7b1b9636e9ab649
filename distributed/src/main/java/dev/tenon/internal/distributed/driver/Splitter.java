package dev.tenon.internal.distributed.driver;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.distributed.cluster.Cluster;
import dev.tenon.internal.distributed.cluster.Submission;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.distributed.task.TaskInput;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Cuts the inputs of jobs into the work of mappers, and knows where every row came from. */
final class Splitter implements Place.Locator {
    /** Opening a file costs about as much as reading this much of it. */
    private static final long LEAST_SPLIT_BYTES = 16 << 10;
    /** Each costs a new start of the job. After these the driver reads all the job's text, which can take hours. */
    private static final int MAX_MOVED_CUTS = 3;

    private final Plan plan;
    private final Inputs inputs;
    private final Cluster cluster;
    private final Map<Integer, TableSplits> tables = new HashMap<>();
    private int wrongGuesses;

    Splitter(Plan plan, Inputs inputs, Cluster cluster) {
        this.plan = plan;
        this.inputs = inputs;
        this.cluster = cluster;
    }

    /** For a table that one task reads from start to end. */
    TaskInput whole(int table) {
        TableSplits uncut = new TableSplits(plan, table, Long.MAX_VALUE, inputs);
        tables.put(table, uncut);
        return new TaskInput(table, 0, uncut.splits(), List.of());
    }

    /** Drops the splits of a table none of whose rows were used. */
    void forget(int table) {
        tables.remove(table);
    }

    /** Small files share a mapper. A table keeps its splits from one job to the next. */
    List<Submission.Mapper> cut(List<JobInput> sides, long splitBytes) {
        List<TaskInput> mappers = new ArrayList<>();
        for (JobInput side : sides) {
            if (side instanceof JobInput.Table table) {
                List<Split> splits = tables.computeIfAbsent(
                                table.number(), number -> new TableSplits(plan, number, splitBytes, inputs))
                        .splits();
                double expansion = table.sizeBytes()
                        / (double) Math.max(
                                1, plan.tables().get(table.number()).source().storedBytes());
                for (List<Split> group :
                        group(splits, split -> (long) (extentOf(split).sizeBytes() * expansion), splitBytes)) {
                    mappers.add(new TaskInput(table.number(), mappers.size(), withOnlyTheirParts(group), List.of()));
                }
            } else {
                for (List<TaskFile> group : group(((JobInput.Joined) side).files(), TaskFile::sizeBytes, splitBytes)) {
                    mappers.add(new TaskInput(0, mappers.size(), List.of(), group));
                }
            }
        }
        return mappers.stream()
                .map(input -> new Submission.Mapper(input, hostsOf(input)))
                .toList();
    }

    /** Otherwise each mapper would be sent the description of every row group of its files. */
    private static List<Split> withOnlyTheirParts(List<Split> splits) {
        List<Split> narrowed = new ArrayList<>();
        for (int first = 0, end = 1; first < splits.size(); first = end++) {
            while (end < splits.size() && !splits.get(end).startsFile()) {
                end++;
            }
            SourceFile file = splits.get(first)
                    .file()
                    .withOnlyParts(
                            splits.get(first).start(), splits.get(end - 1).end());
            splits.subList(first, end)
                    .forEach(split -> narrowed.add(new Split(split.number(), file, split.start(), split.end())));
        }
        return narrowed;
    }

    static <T> List<List<T>> group(List<T> pieces, ToLongFunction<T> sizes, long groupBytes) {
        List<List<T>> groups = new ArrayList<>();
        long filledBytes = 0;
        for (T piece : pieces) {
            long bytes = Math.max(LEAST_SPLIT_BYTES, sizes.applyAsLong(piece));
            if (groups.isEmpty() || filledBytes + bytes / 2 > groupBytes) {
                groups.add(new ArrayList<>());
                filledBytes = 0;
            }
            groups.get(groups.size() - 1).add(piece);
            filledBytes += bytes;
        }
        return groups;
    }

    private static RecordContent.Part extentOf(Split split) {
        return split.file().content() instanceof RecordContent records
                ? records.parts().get((int) split.start())
                : new RecordContent.Part(split.start(), Math.max(0, split.end() - split.start()));
    }

    private List<String> hostsOf(TaskInput input) {
        if (input.splits().isEmpty()) {
            TaskFile file = input.files().get(0);
            return cluster.hostsOf(file.path(), 0, file.sizeBytes());
        }
        Split largest = Collections.max(
                input.splits(),
                Comparator.comparingLong(split -> extentOf(split).sizeBytes()));
        RecordContent.Part extent = extentOf(largest);
        return cluster.hostsOf(largest.file().input().path(), extent.offset(), extent.sizeBytes());
    }

    /**
     * Takes the results of a job's tasks in order.
     *
     * @throws TenonException if the task found a fault, now that its rows are known to be real
     */
    void prove(TaskResult result) {
        for (Scanning.SplitEnd end : result.splitEnds) {
            splitsOf(end.table()).prove(end);
        }
        if (result.fault != null) {
            throw result.fault instanceof RowFailure failure ? failure.locate(this) : result.fault;
        }
    }

    /** Repeats {@code job} until its splits hold. */
    <T> T healing(List<JobInput> sides, Supplier<T> job) {
        for (int run = 0; ; run++) {
            try {
                return job.get();
            } catch (TableSplits.WrongGuess wrong) {
                wrongGuesses++;
                if (run < MAX_MOVED_CUTS) {
                    splitsOf(wrong.end.table()).moveCut(wrong.end);
                } else {
                    stopGuessing(sides, wrong.end);
                }
            }
        }
    }

    private void stopGuessing(List<JobInput> sides, Scanning.SplitEnd wrong) {
        splitsOf(wrong.table()).recut(wrong.split());
        for (JobInput side : sides) {
            if (side instanceof JobInput.Table table) {
                splitsOf(table.number()).scanGuessedFiles();
            }
        }
    }

    int wrongGuesses() {
        return wrongGuesses;
    }

    @Override
    public Place locate(int table, long rowId) {
        return splitsOf(table).locate(rowId);
    }

    private TableSplits splitsOf(int table) {
        return requireNonNull(tables.get(table));
    }
}
