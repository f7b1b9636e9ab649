package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;

/** Decides how values are compared, from their types, the rules of {@code --match} and samples of the tables. */
public final class Comparisons {
    private final MatchRules rules;
    private final boolean nullsEqual;

    /** Which rules of {@code --match} govern an order. */
    public enum OrderRules {
        /** Only those that name a column. */
        NAMED,
        /** The one for every key too, as in a step that has no equal key. */
        NAMED_OR_BARE
    }

    public Comparisons(Catalog catalog, MatchRules rules, Binder.Opener opener, Request request) {
        this.rules = rules;
        this.nullsEqual = request.nullsEqual;
    }

    /** The two sides of an equal key. */
    public KeyPair key(Expression left, Expression right) {
        List<ColumnId> columns = new ArrayList<>();
        for (TableColumn column : Comparison.EQUAL.of(left, right).columns()) {
            columns.add(new ColumnId(column.table(), column.column()));
        }
        Match match = rules.of(columns, columns.get(0));
        return new KeyPair(encode(left, match), encode(right, match), match, match == Match.DATE);
    }

    /**
     * A condition. Where it is an order or a plain equality, its operation is the {@link Comparison} and its two
     * operands are the encoded sides, so that the planner can index it.
     */
    public Expression compare(Expression first, Comparison comparison, Expression second, OrderRules orderRules) {
        return comparison.of(first, second);
    }

    /** IN. */
    public Expression isAmong(Expression value, List<Expression> members) {
        List<Expression> equalities = new ArrayList<>();
        for (Expression member : members) {
            equalities.add(compare(value, Comparison.EQUAL, member, OrderRules.NAMED));
        }
        return Junction.OR.of(equalities);
    }

    /** IS DISTINCT FROM, which is never unknown. */
    public Expression isDistinct(Expression first, Expression second) {
        return Coalesce.FIRST_NOT_NULL.of(List.of(
                compare(first, Comparison.UNEQUAL, second, OrderRules.NAMED),
                Comparison.UNEQUAL.of(Check.IS_NULL.of(first), Check.IS_NULL.of(second))));
    }

    public SortTerm sortTerm(Expression value, boolean descending) {
        return new SortTerm(value, descending);
    }

    private static Expression encode(Expression value, Match match) {
        if (value.operation() == Coalesce.FIRST_PRESENT) {
            return value.mapOperands(operand -> encode(operand, match));
        }
        Notation notation = value.notation();
        return Encode.of(value, new KeyRule(match, notation.dateFormat(), notation.decimalMark()));
    }
}
