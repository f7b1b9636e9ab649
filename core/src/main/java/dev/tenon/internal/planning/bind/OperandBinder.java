package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the columns and expressions of a join's options. The parser is loaded for the first that is no column. */
final class OperandBinder {
    private final Comparisons comparisons;
    private @Nullable ExpressionParser parser;

    OperandBinder(Comparisons comparisons) {
        this.comparisons = comparisons;
    }

    /** Binds what must read a column. A constant there, such as {@code 2024-01}, is a name that no table has. */
    Expression bind(Operand operand, ColumnScope scope, String option) {
        Expression value = bindOrConstant(operand, scope, option);
        if (!operand.isColumn() && value.columns().isEmpty()) {
            throw scope.missing(operand.ref());
        }
        return value;
    }

    Expression bindOrConstant(Operand operand, ColumnScope scope, String option) {
        ColumnRef ref = operand.ref();
        ExpressionText expression = operand.expression();
        if (expression == null) {
            return scope.valueOf(ref.refusingBarePosition(option, scope.tables(), scope.catalog()));
        }
        try {
            // The heading of a month or a day that no table has must not pass for a sum.
            if (!ref.text().matches("\\d+([-/]\\d+)+")) {
                return parse(ref.text(), scope, option);
            }
        } catch (UsageException e) {
            if (resemblesExpression(ref.text(), expression, scope)) {
                throw resemblesName(ref.name(), scope.catalog())
                        ? new UsageException(
                                scope.missing(ref).getMessage() + " Nor is it an expression: " + e.getMessage())
                        : e;
            }
        }
        throw scope.missing(ref);
    }

    Expression bindCondition(Operand operand, ColumnScope scope, String option) {
        return Functions.asCondition(
                operand.isColumn()
                        ? bind(operand, scope, option)
                        : parse(operand.ref().text(), scope, option));
    }

    private Expression parse(String text, ColumnScope scope, String option) {
        if (parser == null) {
            parser = Plugins.load(ExpressionParser.class, "the expression " + Words.quoted(text), "tenon-sql");
        }
        return parser.parse(text, option).bind(scope, comparisons);
    }

    private static boolean resemblesExpression(String text, ExpressionText expression, ColumnScope scope) {
        return expression.callsFunction()
                || text.matches("(?s)(.* )?'.*|.*[+*|].*")
                || expression.names().stream().anyMatch(name -> name.position() > 0 || scope.hasName(name.name()));
    }

    /** Whether it is near a column's name. Text with an operator or a bracket is near only names that have one. */
    private static boolean resemblesName(String text, Catalog catalog) {
        List<String> names = new ArrayList<>();
        for (int table = 0; table < catalog.tableCount(); table++) {
            catalog.columnsOf(table).forEach(column -> names.add(catalog.nameOf(column)));
        }
        String onlyWords = "[\\p{L}\\p{N}_ -]*";
        names.removeIf(name -> name.matches(onlyWords) && !text.matches(onlyWords));
        return !Suggestions.didYouMean(text, names).isEmpty();
    }
}
