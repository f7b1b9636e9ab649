package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.ExpressionParser;
import dev.tenon.internal.words.Words;

/** Reads the expressions in the options of a join as a query's are read. */
public final class SqlExpressionParser implements ExpressionParser {
    @Override
    public Parsed parse(String expression, String option) {
        SqlText text = new SqlText(expression, option + " " + Words.quoted(expression));
        Node node =
                new ConditionReader(text).read(text.parser().wholeExpression().expression());
        return (scope, comparisons) -> node.resolve(scope).bind(comparisons, Comparisons.OrderRules.NAMED);
    }
}
