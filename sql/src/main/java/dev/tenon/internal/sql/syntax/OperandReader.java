package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.plan.Constant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.Function;
import net.sf.jsqlparser.expression.LongValue;
import net.sf.jsqlparser.expression.NullValue;
import net.sf.jsqlparser.expression.StringValue;
import net.sf.jsqlparser.expression.operators.arithmetic.Multiplication;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/** Reads columns, literals and COALESCE from JSqlParser's tree. */
final class OperandReader {
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    private static final Pattern POSITION = Pattern.compile("[1-9]\\d{0,8}");
    private static final int MAX_NUMBER_LENGTH = 1000;

    private final Parse parse;

    OperandReader(Parse parse) {
        this.parse = parse;
    }

    static Expression withoutBrackets(Expression expression) {
        Expression inner = expression;
        while (inner instanceof ParenthesedExpressionList<?> list && list.size() == 1) {
            inner = list.get(0);
        }
        return inner;
    }

    Operand read(Expression expression) {
        Expression node = withoutBrackets(expression);
        if (node instanceof Column column) {
            return Operand.of(column(column));
        }
        if (node instanceof Function function) {
            return coalesce(function);
        }
        if (node instanceof StringValue string) {
            return Operand.of(
                    new Constant(Kind.TEXT, parse.take(string.getValue()).text()));
        }
        if (node instanceof LongValue number) {
            return Operand.of(number(parse.take(number.getStringValue())));
        }
        if (node instanceof BooleanValue truth) {
            return Operand.of(new Constant(Kind.BOOLEAN, String.valueOf(truth.getValue())));
        }
        if (node instanceof NullValue) {
            return Operand.of(Constant.NULL);
        }
        throw parse.startOf(node).unsupported(nameOf(node));
    }

    private static String nameOf(Expression node) {
        if (node instanceof Select) {
            return "a subquery other than [NOT] EXISTS";
        }
        if (node instanceof Multiplication) {
            return "arithmetic (\"*\")";
        }
        if (node instanceof ParenthesedExpressionList) {
            return "a row of values in brackets";
        }
        return node instanceof AllColumns ? "* in place of a value" : "a condition in place of a value";
    }

    private ColumnName column(Column column) {
        Lexeme name = parse.take(column.getColumnName());
        String table = qualifier(column.getTable());
        boolean isPosition =
                name.type() == Lexeme.Type.WORD && POSITION.matcher(name.text()).matches();
        return new ColumnName(
                table, name.text(), isPosition ? Integer.parseInt(name.text()) : 0, name.type() != Lexeme.Type.WORD);
    }

    @Nullable
    String qualifier(@Nullable Table table) {
        if (table == null || table.getName() == null) {
            return null;
        }
        Lexeme name = parse.take(table.getName());
        if (table.getNameParts().size() > 1) {
            throw name.unsupported("a name with two dots", "Put a name that holds a dot in double quotes");
        }
        return name.text();
    }

    /** It is the only name that the {@link Vocabulary} lets a bracket follow. */
    private Operand coalesce(Function function) {
        Lexeme name = parse.take(function.getMultipartName().get(0));
        if (function.getParameters() == null || function.getParameters().isEmpty() || function.getLimit() != null) {
            throw name.error("COALESCE takes columns and literals, between commas");
        }
        List<ColumnName> columns = new ArrayList<>();
        Constant fallback = Constant.NULL;
        for (Expression parameter : function.getParameters()) {
            Operand choice = read(parameter);
            if (fallback.kind() == Kind.NULL) {
                columns.addAll(choice.columns());
                fallback = choice.fallback();
            } else {
                throw name.error("COALESCE never gets past a literal, so put that last");
            }
        }
        return new Operand(columns, fallback);
    }

    /** A typed output needs JSON's spelling, which has no {@code +1}, {@code .5} or {@code 007}. */
    private static Constant number(Lexeme literal) {
        String text = literal.text();
        if (text.length() > MAX_NUMBER_LENGTH) {
            throw literal.error("this number has more than " + MAX_NUMBER_LENGTH + " digits");
        }
        try {
            BigDecimal number = new BigDecimal(text);
            return new Constant(Kind.NUMBER, JSON_NUMBER.matcher(text).matches() ? text : number.toString());
        } catch (NumberFormatException e) {
            throw literal.error("this number's exponent is too large");
        }
    }
}
