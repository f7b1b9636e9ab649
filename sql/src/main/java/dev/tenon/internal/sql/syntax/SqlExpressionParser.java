package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.ExpressionParser;
import dev.tenon.internal.words.Words;
import java.util.List;

/** Reads the expressions in the options of a join as a query's are read. */
public final class SqlExpressionParser implements ExpressionParser {
    @Override
    public Parsed parse(String expression, String option) {
        SqlText text = new SqlText(expression, option + " " + Words.quoted(expression));
        Node node =
                new ConditionReader(text).read(text.parser().wholeExpression().expression());
        return new Parsed() {
            @Override
            public List<Mention> mentions() {
                return node.mentions();
            }

            @Override
            public Expression bind(Scope scope, Comparisons comparisons) {
                return node.resolve(scope).bind(comparisons, Comparisons.OrderRules.NAMED);
            }
        };
    }
}
