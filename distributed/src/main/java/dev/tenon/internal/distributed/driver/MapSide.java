package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.distributed.task.Channel;
import dev.tenon.internal.distributed.task.LookupPass;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.distributed.task.TaskInput;
import dev.tenon.internal.distributed.task.TaskResult;
import dev.tenon.internal.distributed.task.Work;
import dev.tenon.internal.exec.join.TableCost;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A map-side job. The driver reads the small tables once, mappers join to copies, and the driver merges their marks. */
final class MapSide {
    private final Plan plan;
    private final Jobs jobs;
    private final Splitter splitter;
    private final Capacity capacity;
    private final Control control;
    private final int firstStep;
    private final List<List<TaskFile>> copies = new ArrayList<>();
    private final Totals totals;
    private long heldBytes;

    MapSide(Plan plan, Jobs jobs, Splitter splitter, Capacity capacity, Control control, int firstStep) {
        this.plan = plan;
        this.jobs = jobs;
        this.splitter = splitter;
        this.capacity = capacity;
        this.control = control;
        this.firstStep = firstStep;
        this.totals = new Totals(plan);
    }

    /** Copies the right tables of steps up to {@code lastStep} for as long as they fit, and returns how many did. */
    int copy(int lastStep) {
        for (int table = firstStep + 1; table <= lastStep + 1; table++) {
            Scan right = plan.tables().get(table);
            control.beginPhase("reading " + right.name(), right.source().storedBytes());
            Step step = plan.step(table - 1);
            TaskInput input = splitter.whole(table);
            TaskResult scan = jobs.runHere(
                    work(),
                    task -> task.read(input)
                            .drain(List.of(fitting(step, task.outputs().lane(Channel.COPY)))));
            if (scan.stoppedEarly) {
                splitter.forget(table);
                break;
            }
            totals.add(scan);
            copies.add(totals.take(Channel.COPY));
        }
        return copies.size();
    }

    private Lane fitting(Step step, Lane file) {
        return block -> {
            heldBytes += TableCost.of(block, step.condition());
            if (heldBytes > capacity.copyBytes()) {
                throw new StopEarly();
            }
            file.accept(block);
        };
    }

    private Work.Lookup work() {
        return new Work.Lookup(firstStep, List.copyOf(copies));
    }

    Totals join(JobInput left, String phase) {
        Jobs.Order order = new Jobs.Order(phase, work(), List.of(left), capacity.lookupSplitBytes(left.sizeBytes()));
        totals.add(splitter.healing(order.sides(), () -> joinOnce(order)));
        return totals;
    }

    /** The driver's copies are loaded anew for each run, as they take the marks of its mappers. */
    private Totals joinOnce(Jobs.Order order) {
        Totals run = new Totals(plan);
        Predicate<Consumer<TaskResult>> mapping = marks -> {
            run.add(jobs.runOnce(order, marks));
            return !run.leftRowsUnjoined;
        };
        run.add(jobs.runHere(work(), task -> LookupPass.settle(task, work(), mapping)));
        return run;
    }
}
