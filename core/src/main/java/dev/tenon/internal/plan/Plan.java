package dev.tenon.internal.plan;

import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.format.OutputFormat;
import java.io.Serializable;
import java.util.List;

/**
 * A whole join. Step n joins table n + 1 to what the steps before it made.
 *
 * @param limitRows how many rows are wanted, or {@link Long#MAX_VALUE}
 * @param failAboveRows the most rows that the output may have, or {@link Long#MAX_VALUE}
 * @param ordered whether the output keeps the order of the input, where the engine can
 */
public record Plan(
        List<Scan> tables,
        List<Step> steps,
        OutputFormat output,
        ScanRules scanRules,
        KeyHasher hasher,
        long limitRows,
        long failAboveRows,
        boolean ordered,
        Counting counting)
        implements Serializable {
    public Plan with(List<Scan> newTables, List<Step> newSteps) {
        return new Plan(newTables, newSteps, output, scanRules, hasher, limitRows, failAboveRows, ordered, counting);
    }

    public Plan withScanRules(ScanRules rules) {
        return new Plan(tables, steps, output, rules, hasher, limitRows, failAboveRows, ordered, counting);
    }
}
