package dev.tenon.internal.exec.join;

import dev.tenon.JoinKind;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.flow.Demand;
import dev.tenon.internal.plan.Choice;
import dev.tenon.internal.plan.JoinCondition;
import dev.tenon.internal.plan.Matching;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.RowIdValue;
import org.jspecify.annotations.Nullable;

/**
 * What a hash join does with the rows that it finds.
 *
 * @param wantedRows the most of its rows that can reach the output, or {@link Long#MAX_VALUE}
 * @param ordered whether a join that spills restores the order of its output
 * @param writesLines whether the output is text, which has no ids to be merged by
 * @param readsLeftIds whether anything looks at them while the join is in memory
 */
record JoinRules(
        JoinKind kind,
        Choice choice,
        @Nullable JoinCondition condition,
        KeyHasher hasher,
        Demand demand,
        long wantedRows,
        boolean ordered,
        boolean writesLines,
        boolean readsLeftIds) {

    static JoinRules of(Step step, KeyHasher hasher, Demand demand, long wantedRows, boolean ordered) {
        boolean writesLines = step.output().makesLines();
        boolean readsLeftIds = !writesLines || !step.leftOrigins().isEmpty();
        for (Expression expression : step.output().expressions()) {
            readsLeftIds |= RowIdValue.isIn(expression);
        }
        return new JoinRules(
                step.kind(),
                step.choice(),
                step.condition(),
                hasher,
                demand,
                wantedRows,
                ordered,
                writesLines,
                readsLeftIds);
    }

    /** An inner join in no order. */
    static JoinRules forCheck(Choice choice, @Nullable JoinCondition condition, KeyHasher hasher, Demand demand) {
        return new JoinRules(
                JoinKind.INNER,
                choice,
                condition,
                hasher,
                demand,
                Long.MAX_VALUE,
                /* ordered= */ false,
                /* writesLines= */ false,
                /* readsLeftIds= */ true);
    }

    /** For a round whose pairs are merged with those of others, by their ids and in any number. */
    JoinRules forRound(JoinKind roundKind, Matching.Round round) {
        Expression test = round.test();
        return new JoinRules(
                roundKind,
                round.choice(),
                test == null ? null : new JoinCondition(test, null),
                hasher,
                demand,
                Long.MAX_VALUE,
                /* ordered= */ true,
                writesLines,
                /* readsLeftIds= */ true);
    }

    JoinRules wanting(long rows, Demand other) {
        return new JoinRules(kind, choice, condition, hasher, other, rows, ordered, writesLines, readsLeftIds);
    }

    @Nullable
    RangeCondition range() {
        return condition == null ? null : condition.range();
    }

    long costOf(Block rightRows) {
        return TableCost.of(rightRows, condition);
    }
}
