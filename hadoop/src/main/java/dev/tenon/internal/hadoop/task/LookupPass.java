package dev.tenon.internal.hadoop.task;

import dev.tenon.internal.exec.join.CopiedTable;
import dev.tenon.internal.exec.join.Renumbering;
import dev.tenon.internal.exec.join.StepOutputs;
import dev.tenon.internal.flow.Feed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The steps of a map-side job, each with its right table in memory. */
public final class LookupPass implements AutoCloseable {
    private final Task task;
    private final Work.Lookup work;
    private final List<CopiedTable> copies = new ArrayList<>();

    /** What is done at each step. */
    private interface Action {
        void run(CopiedTable copy, Feed left, List<StepOutputs> outlets);
    }

    private LookupPass(Task task, Work.Lookup work) {
        this.task = task;
        this.work = work;
    }

    /** Loads the tables, and keeps them for as long as {@code use} runs. */
    public static void with(Task task, Work.Lookup work, Consumer<LookupPass> use) {
        try (LookupPass pass = new LookupPass(task, work)) {
            for (List<TaskFile> copy : work.copies()) {
                pass.copies.add(task.step(work.firstStep() + pass.copies.size()).loadCopy(task.readShared(copy)));
            }
            use.accept(pass);
        }
    }

    /** A mapper's part: joins some left rows, and reports which right rows they matched. */
    void probe(Feed left) {
        try {
            run(left, task.outputs().outletsUpToLimit(lastStep()), CopiedTable::probe);
        } finally {
            for (CopiedTable copy : copies) {
                task.result().marks.add(copy.marks());
            }
        }
    }

    public void addMarks(TaskResult mapper) {
        for (int index = 0; index < mapper.marks.size(); index++) {
            copies.get(index).addMarks(mapper.marks.get(index));
        }
    }

    /** The driver's part, once it has every mapper's marks. The unmatched rows of one step go through the later ones. */
    public void settle() {
        run(lanes -> {}, task.outputs().outlets(lastStep()), (copy, left, outlets) -> {
            copy.probe(left, outlets);
            copy.settle(outlets);
        });
    }

    private int lastStep() {
        return work.firstStep() + copies.size() - 1;
    }

    private void run(Feed left, StepOutputs end, Action action) {
        int last = copies.size() - 1;
        Feed rows = left;
        for (CopiedTable copy : copies.subList(0, last)) {
            Feed before = rows;
            rows = Renumbering.of(lanes -> action.run(copy, before, List.of(new StepOutputs(lanes.get(0)))));
        }
        action.run(copies.get(last), rows, List.of(end));
    }

    @Override
    public void close() {
        copies.forEach(CopiedTable::close);
    }
}
