package dev.tenon.internal.exec.spill;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.MemoryBudget;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.io.ScratchFile;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** The memory, disk and threads that the joins of one run, or of one task, share. */
public record Workspace(Sizing sizing, MemoryBudget budget, SpillSpace spill, Control control)
        implements AutoCloseable {
    /** Rows that are only held back for a while may take this part of the budget before they go to disk. */
    private static final int SPOOL_SHARE = 4;

    /** Takes a wrapper for each spill file, which is the identity outside tests. */
    public static Workspace open(Sizing sizing, Path tempFolder, UnaryOperator<ScratchFile> wrapper, Control control) {
        MemoryBudget budget = new MemoryBudget(sizing.budgetBytes());
        MemoryBudget spoolBudget = budget.share(sizing.budgetBytes() / SPOOL_SHARE);
        return new Workspace(
                sizing, budget, new SpillSpace(sizing, tempFolder, wrapper, spoolBudget, control), control);
    }

    @Override
    public void close() {
        spill.close();
        if (budget.reservedBytes() != 0) {
            throw new IllegalStateException(budget.reservedBytes() + " bytes are still reserved");
        }
    }
}
