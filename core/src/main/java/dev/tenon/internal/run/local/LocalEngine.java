package dev.tenon.internal.run.local;

import dev.tenon.Engine;
import dev.tenon.internal.exec.join.JoinStep;
import dev.tenon.internal.exec.join.TableCost;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.planning.request.Resources;
import dev.tenon.internal.run.engine.Job;
import dev.tenon.internal.run.engine.JoinEngine;
import dev.tenon.internal.run.engine.Outcome;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Runs plans in this process. */
public final class LocalEngine implements JoinEngine {
    @Override
    public Engine engine() {
        return Engine.LOCAL;
    }

    @Override
    public Outcome run(Job job) {
        try (LocalExecution run = new LocalExecution(job)) {
            return run.execute();
        }
    }

    @Override
    public List<String> describe(Plan plan, Resources resources, Inputs inputs) {
        Sizing sizing = Job.sizing(plan, resources);
        List<String> sentences = new ArrayList<>();
        sentences.add((plan.steps().isEmpty() ? "On" : "Hash join on") + " this machine, with "
                + Words.count(sizing.workers(), "thread") + " and " + Words.bytes(sizing.budgetBytes())
                + " for tables.");
        for (int step = 0; step < plan.steps().size(); step++) {
            sentences.add(reasonFor(plan, step, sizing));
        }
        return sentences;
    }

    private static String reasonFor(Plan plan, int step, Sizing sizing) {
        Scan right = plan.tables().get(step + 1);
        long rightBytes = right.source().estimatedBytes();
        long leftBytes = step == 0 ? plan.tables().get(0).source().estimatedBytes() : -1;
        String subject = right.name() + (rightBytes < 0 ? "" : " (" + Words.bytes(rightBytes) + ")");
        if (JoinStep.filtersRight(plan.steps().get(step), leftBytes, rightBytes, sizing.budgetBytes())) {
            return subject + " may be much larger than the left side, so only its rows with the left's keys are kept.";
        }
        if (rightBytes < 0) {
            return subject + " is of unknown size: it is held in memory if it fits, and else both sides spill.";
        }
        return TableCost.ofText(rightBytes) < sizing.budgetBytes()
                ? subject + " should fit in memory, so the left side streams past it."
                : subject + " may not fit in memory. If it does not, both sides spill to disk in partitions.";
    }
}
