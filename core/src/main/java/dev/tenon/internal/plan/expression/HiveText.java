package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.text.HiveSpeller;
import dev.tenon.internal.format.text.TextStyle;
import java.util.List;

/** A column of a Hive text table, as {@link HiveSpeller} spells it, for lines that are made before they reach the writer. */
public record HiveText(TextStyle style) implements Operation {

    public static Expression of(Expression column, TextStyle style) {
        return HiveSpeller.changes(column.type()) ? Expression.of(new HiveText(style), DataType.TEXT, column) : column;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator values = operands.get(0).newEvaluator();
        DataType type = operands.get(0).type();
        HiveSpeller speller = new HiveSpeller(style);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                return speller.append(values.evaluate(left, right), type, out);
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return operands.get(0);
    }
}
