package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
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
            return scope.valueOf(ref.refusingBarePosition(option, scope.tables()));
        }
        boolean resemblesName = resemblesName(ref.name(), scope.catalog());
        Expression value;
        try {
            value = parse(ref.text(), scope, option);
        } catch (UsageException e) {
            boolean resemblesExpression = expression.callsFunction()
                    || expression.names().stream().anyMatch(name -> name.position() > 0 || scope.hasName(name.name()));
            if (!resemblesExpression) {
                throw scope.missing(ref);
            }
            throw resemblesName
                    ? new UsageException(
                            scope.missing(ref).getMessage() + " Nor is it an expression: " + e.getMessage())
                    : e;
        }
        if (resemblesName && value.columns().isEmpty() && !ref.text().startsWith("'")) {
            throw scope.missing(ref);
        }
        return value;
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

    /** Whether it is near a name that is more than a word, or is a name but for its punctuation. */
    private static boolean resemblesName(String text, Catalog catalog) {
        for (int table = 0; table < catalog.tableCount(); table++) {
            for (ColumnId column : catalog.columnsOf(table)) {
                String name = catalog.nameOf(column);
                if (ExpressionText.mayBeOne(name)
                        ? !Suggestions.didYouMean(text, List.of(name)).isEmpty()
                        : !name.isEmpty() && lettersOf(name).equalsIgnoreCase(lettersOf(text))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String lettersOf(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
