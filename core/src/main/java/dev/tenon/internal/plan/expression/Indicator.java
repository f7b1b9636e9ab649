package dev.tenon.internal.plan.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import java.util.List;

/** Says which tables a row was made from. There is an operand for each, which is null if the row lacks it. */
public record Indicator(List<String> tableNames) implements Operation {
    private static final Value BOTH = Value.of(Kind.TEXT, "both");
    private static final Value LEFT = Value.of(Kind.TEXT, "left");
    private static final Value RIGHT = Value.of(Kind.TEXT, "right");

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] tables = Expression.newEvaluators(operands);
        if (tables.length == 2) {
            return (left, right) -> tables[0].evaluate(left, right).isNull()
                    ? RIGHT
                    : tables[1].evaluate(left, right).isNull() ? LEFT : BOTH;
        }
        byte[][] names = new byte[tables.length][];
        Arrays.setAll(names, table -> tableNames.get(table).getBytes(UTF_8));
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                int start = out.length();
                for (int table = 0; table < tables.length; table++) {
                    if (!tables[table].evaluate(left, right).isNull()) {
                        if (out.length() > start) {
                            out.append((byte) '+');
                        }
                        out.append(names[table]);
                    }
                }
                return Kind.TEXT;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return "_match";
    }
}
