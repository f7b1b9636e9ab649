package dev.tenon.internal.distributed.task;

import dev.tenon.internal.exec.join.CopiedTable;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.pipeline.Pipeline;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The operators of a map-side job, each step with its right table in memory. */
public final class LookupPass implements AutoCloseable {
    private final Task task;
    private final Work.Lookup work;
    private final Pipeline pipeline;
    private final List<CopiedTable> copies = new ArrayList<>();

    private LookupPass(Task task, Work.Lookup work, Set<Side> counted) {
        this.task = task;
        this.work = work;
        this.pipeline = task.newPipeline(task.spec().plan(), counted);
    }

    /** A mapper's part: joins some left rows, and reports which right rows they matched. */
    static void probe(Task task, Work.Lookup work, Feed left) {
        with(task, work, Set.of(Side.LEFT), pass -> {
            try {
                pass.run(left, (step, rows, outputs) -> pass.copyOf(step).probe(rows.feed(), outputs));
            } finally {
                pass.copies.forEach(copy -> task.result().marks.add(copy.marks()));
            }
        });
    }

    /**
     * The driver's part, which counts the right rows. The unmatched rows of one step go through the later ones.
     *
     * @param mapping runs the mappers and shows each one's result to the consumer. It returns whether they joined every
     *     left row, as otherwise no right row is known to be unmatched
     */
    public static void settle(Task task, Work.Lookup work, Predicate<Consumer<TaskResult>> mapping) {
        with(task, work, Set.of(Side.LEFT, Side.RIGHT), pass -> {
            if (mapping.test(pass::addMarks)) {
                pass.run(lanes -> {}, (step, rows, outputs) -> pass.copyOf(step).probeAndSettle(rows.feed(), outputs));
            }
        });
    }

    private static void with(Task task, Work.Lookup work, Set<Side> counted, Consumer<LookupPass> use) {
        try (LookupPass pass = new LookupPass(task, work, counted)) {
            for (List<TaskFile> copy : work.copies()) {
                pass.copies.add(pass.pipeline
                        .step(work.firstStep() + pass.copies.size())
                        .loadCopy(task.readShared(copy)));
            }
            use.accept(pass);
        }
    }

    private void run(Feed left, Pipeline.RightSides rightSides) {
        pipeline.run(new JoinStep.Input(left, -1), rightSides, task.outputs());
    }

    private CopiedTable copyOf(JoinStep step) {
        return copies.get(step.step().index() - work.firstStep());
    }

    private void addMarks(TaskResult mapper) {
        for (int index = 0; index < mapper.marks.size(); index++) {
            copies.get(index).addMarks(mapper.marks.get(index));
        }
    }

    @Override
    public void close() {
        copies.forEach(CopiedTable::close);
    }
}
