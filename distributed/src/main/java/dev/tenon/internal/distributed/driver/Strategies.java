package dev.tenon.internal.distributed.driver;

import dev.tenon.Strategy;
import dev.tenon.UsageException;
import dev.tenon.internal.distributed.cluster.Capacity;
import dev.tenon.internal.exec.join.TableCost;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.Spread;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses how the next steps run: map-side with copies of their right tables, or reduce-side with a shuffle. */
final class Strategies {

    /** A table this small costs less to copy than any shuffle does to start. */
    private static final long TINY_BYTES = 1 << 20;

    private final Plan plan;
    private final Resources resources;
    private final Capacity capacity;

    /** One job, which runs the steps up to {@code lastStep}. */
    record Choice(Strategy strategy, int lastStep, String reason) {}

    Strategies(Plan plan, Resources resources, Capacity capacity) {
        this.plan = plan;
        this.resources = resources;
        this.capacity = capacity;
    }

    /** Refuses a strategy that cannot apply, whatever the size of the tables. */
    static void check(Plan plan, Strategy strategy) {
        if (strategy == Strategy.REDUCE_SIDE && plan.steps().isEmpty() && !plan.sorts()) {
            throw new UsageException(
                    "--strategy reduce-side divides rows by key, and this query joins nothing. Use --strategy auto");
        }
        for (Step step : plan.steps()) {
            if (strategy == Strategy.MAP_SIDE && step.spread() == Spread.BY_KEY) {
                throw new UsageException(step.needToShuffle()
                        + " must bring equal keys together, which --strategy map-side does not. Use --strategy auto");
            }
            if (strategy == Strategy.REDUCE_SIDE && step.keys().isEmpty() && step.spread() != Spread.BY_KEY) {
                throw new UsageException(
                        "--strategy reduce-side divides rows by key, and this join has none. Use --strategy auto");
            }
        }
    }

    Choice choose(int step, long leftBytes) {
        String obstacle = obstacleToCopying(step, leftBytes, capacity.copyBytes());
        if (obstacle != null) {
            return shuffle(step, obstacle);
        }
        int last = step;
        long roomBytes = capacity.copyBytes() - TableCost.ofText(rightBytes(step));
        while (last + 1 < plan.steps().size() && obstacleToCopying(last + 1, leftBytes, roomBytes) == null) {
            roomBytes -= TableCost.ofText(rightBytes(++last));
        }
        String reason = resources.strategy == Strategy.MAP_SIDE
                ? "--strategy asked for it"
                : subject(step) + (last == step ? " is" : " and " + Words.count(last - step, "more table") + " are")
                        + " small enough to copy to every mapper";
        return new Choice(Strategy.MAP_SIDE, last, reason);
    }

    private @Nullable String obstacleToCopying(int index, long leftBytes, long roomBytes) {
        Step step = plan.steps().get(index);
        if (resources.strategy != Strategy.AUTO) {
            return resources.strategy == Strategy.MAP_SIDE ? null : "--strategy asked for it";
        }
        if (step.spread() == Spread.BY_KEY) {
            return step.needToShuffle()
                    + (step.keys().isEmpty() ? " must see all rows together" : " must bring equal keys together");
        }
        if (step.keys().isEmpty()) {
            // A shuffle cannot divide such rows, so copying is tried whatever the estimate says.
            return null;
        }
        if (resources.reducers > 0) {
            return "--reducers was given";
        }
        long rightBytes = rightBytes(index);
        if (TableCost.ofText(rightBytes) > roomBytes) {
            return subject(index) + " may not fit in a task's memory";
        }
        long mappers = leftBytes / capacity.lookupSplitBytes(leftBytes) + 1;
        boolean pays = rightBytes <= TINY_BYTES || rightBytes * mappers <= leftBytes;
        return pays ? null : "copying " + subject(index) + " to every mapper would move more bytes than a shuffle";
    }

    /** For a right table that was read, and proved too large to copy. */
    Choice afterOverflow(int step) {
        String reason = subject(step) + " does not fit in the " + Words.bytes(capacity.copyBytes())
                + " that a task has for tables";
        if (resources.strategy == Strategy.MAP_SIDE) {
            throw new UsageException("--strategy map-side copies the right table to every mapper, and " + reason
                    + ". Use --strategy auto");
        }
        return shuffle(step, reason);
    }

    private Choice shuffle(int step, String reason) {
        int last = step;
        while (last + 1 < plan.steps().size() && plan.steps().get(last + 1).keepsKey()) {
            last++;
        }
        return new Choice(Strategy.REDUCE_SIDE, last, reason);
    }

    int reducers(int step, int lastStep, long leftBytes) {
        if (resources.reducers > 0) {
            return resources.reducers;
        }
        Step first = plan.steps().get(step);
        // With no key there is one partition, unless its rows can be spread.
        return first.keys().isEmpty() && !first.maySplitKey(Side.LEFT)
                ? 1
                : capacity.reducersFor(leftBytes + rightBytes(step, lastStep));
    }

    int sortReducers(long sortedBytes) {
        return resources.reducers > 0 ? resources.reducers : capacity.reducersFor(sortedBytes);
    }

    private long rightBytes(int step, int lastStep) {
        return IntStream.rangeClosed(step, lastStep).mapToLong(this::rightBytes).sum();
    }

    private long rightBytes(int step) {
        return Math.max(0, plan.tables().get(step + 1).source().estimatedBytes());
    }

    private String subject(int step) {
        Scan right = plan.tables().get(step + 1);
        long bytes = right.source().storedBytes();
        return right.name() + (bytes < 0 ? "" : " (" + Words.bytes(bytes) + ")");
    }

    /** The sentences of {@code --explain}. Later jobs are judged as if the left side kept its size. */
    List<String> describe(String platform) {
        check(plan, resources.strategy);
        List<String> sentences = new ArrayList<>();
        sentences.add(platform + " " + Words.bytes(capacity.sizing().budgetBytes()) + " for tables in each task.");
        if (plan.tables().stream().anyMatch(table -> table.source().storedBytes() < 0)) {
            sentences.add("A pipe is copied first. It is taken here to be small, and its true size decides.");
        }
        long leftBytes = Math.max(0, plan.tables().get(0).source().estimatedBytes());
        for (int step = 0; step < plan.steps().size(); ) {
            Choice choice = choose(step, leftBytes);
            int last = choice.lastStep();
            String steps = last == step
                    ? "Step " + (step + 1) + " runs "
                    : "Steps " + (step + 1) + " to " + (last + 1) + " run as one job, ";
            String reducers = choice.strategy() == Strategy.MAP_SIDE
                    ? ""
                    : " with " + Words.count(reducers(step, last, leftBytes), "reducer");
            sentences.add(steps + Words.option(choice.strategy()) + reducers + ": " + choice.reason() + ".");
            step = last + 1;
        }
        if (plan.steps().isEmpty()) {
            sentences.add("Mappers read " + plan.tables().get(0).name() + ", the only table.");
        }
        if (plan.sorts()) {
            String reducers = resources.reducers > 0
                    ? Words.count(resources.reducers, "reducer")
                    : "as many reducers as their size needs";
            sentences.add("A last job sorts the rows with " + reducers + ". A sample gives each a range of keys.");
        }
        return sentences;
    }
}
