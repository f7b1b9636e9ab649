package dev.tenon.internal.plan;

import dev.tenon.Format;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.text.TextStyle;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole run. The rows of the first table go through the operators, of which the joins come first.
 *
 * @param failAboveRows the most rows that the output may have, or {@link Long#MAX_VALUE}
 * @param ordered whether the outputs keep the order in which their rows are made, where the engine can
 */
public record Plan(
        List<Scan> tables,
        List<Operator> operators,
        OutputFormat output,
        List<SideOutput> sideOutputs,
        ScanRules scanRules,
        KeyHasher hasher,
        long failAboveRows,
        boolean ordered,
        Counting counting)
        implements Serializable {

    /** For reading tables apart from any join. It writes nothing. */
    public static Plan ofScans(List<Scan> tables, ScanRules rules) {
        OutputFormat none = new OutputFormat(
                Format.CSV,
                List.of(),
                /* header= */ false,
                TextStyle.csv(),
                /* rendered= */ false,
                null,
                "UTF-8",
                /* byteOrderMark= */ false);
        return new Plan(
                tables,
                List.of(),
                none,
                List.of(),
                rules,
                new KeyHasher(0),
                Long.MAX_VALUE,
                /* ordered= */ false,
                Counting.HINTS);
    }

    /** The joins. Step n is operator n, and joins table n + 1 to what the steps before it made. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Operator operator : operators.subList(0, tables.size() - 1)) {
            steps.add((Step) operator);
        }
        return steps;
    }

    public Step step(int index) {
        return (Step) operators.get(index);
    }

    /** The last operator that joins or filters. Those after it only arrange or expand its rows. */
    public int lastMaker() {
        return Math.max(0, tables.size() - 2);
    }

    /** Whether an {@link Operator.Expand} makes the output's rows of those of the {@link #lastMaker}. */
    public boolean expands() {
        return operators.get(operators.size() - 1) instanceof Operator.Expand;
    }

    /** Whether the table is an update's second reading of its fixes, whose bad rows the first one lists. */
    public boolean rereads(int table) {
        return table > 1 && !operators.isEmpty() && expands();
    }

    public boolean sorts() {
        return operators.size() > lastMaker() + 1 && operators.get(lastMaker() + 1) instanceof Operator.Sort;
    }

    /** How many rows are wanted, or {@link Long#MAX_VALUE}. */
    public long limitRows() {
        return operators.get(operators.size() - 1) instanceof Operator.Limit limit ? limit.rows() : Long.MAX_VALUE;
    }

    public SideOutput sideOutput(String name) {
        for (SideOutput side : sideOutputs) {
            if (side.name().equals(name)) {
                return side;
            }
        }
        throw new IllegalArgumentException("the plan has no side output " + name);
    }

    public Plan withTables(List<Scan> others) {
        return new Plan(others, operators, output, sideOutputs, scanRules, hasher, failAboveRows, ordered, counting);
    }

    public Plan withStep(Step step) {
        List<Operator> others = new ArrayList<>(operators);
        others.set(step.index(), step);
        return new Plan(tables, others, output, sideOutputs, scanRules, hasher, failAboveRows, ordered, counting);
    }

    public Plan withScanRules(ScanRules rules) {
        return new Plan(tables, operators, output, sideOutputs, rules, hasher, failAboveRows, ordered, counting);
    }
}
