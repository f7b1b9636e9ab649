package dev.tenon.internal.plan.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.CellMark;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Text that says which of some conditions are true.
 *
 * @param texts one for each condition
 * @param otherwise what stands for a condition that is not true; if empty, nothing does
 */
public record Picks(String start, List<String> texts, String otherwise, String separator) implements Operation {
    /** A {@link CellMark}'s letter for each condition, after a first column that has none. */
    public static Expression marks(CellMark mark, List<Expression> conditions) {
        return new Picks(
                        CellMark.NONE.letter(),
                        Collections.nCopies(conditions.size(), mark.letter()),
                        CellMark.NONE.letter(),
                        "")
                .of(conditions);
    }

    public Expression of(List<Expression> conditions) {
        return new Expression(this, conditions, DataType.TEXT);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] conditions = Expression.newEvaluators(operands);
        byte[][] spelled = new byte[texts.size()][];
        Arrays.setAll(spelled, index -> texts.get(index).getBytes(UTF_8));
        byte[] before = start.getBytes(UTF_8);
        byte[] unpicked = otherwise.getBytes(UTF_8);
        byte[] between = separator.getBytes(UTF_8);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                out.append(before);
                int first = out.length();
                for (int index = 0; index < conditions.length; index++) {
                    byte[] text = conditions[index].passes(left, right) ? spelled[index] : unpicked;
                    if (text.length > 0 && out.length() > first) {
                        out.append(between);
                    }
                    out.append(text);
                }
                return Kind.TEXT;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return "the columns that differ";
    }
}
