package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.RowScanner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table's row back from the runs of delimited text that it travels as. Its operands are the row's id and then those
 * runs. The id tells whether there is a row, and as no scan knows it, keeps this work in the step.
 *
 * @param value what to compute from the row's columns; null to give a slot for each of them
 */
public record Unpack(Dialect dialect, int columns, @Nullable Expression value) implements Operation {
    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Line line = new Line(dialect, Expression.newEvaluators(operands));
        if (value != null) {
            Evaluator computed = value.newEvaluator();
            return (left, right) -> {
                Fields row = line.read(left, right);
                return computed.evaluate(row, row);
            };
        }
        Value cell = new Value();
        return new SlotsEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                Fields row = line.read(left, right);
                for (int column = 0; column < columns; column++) {
                    row.read(column, cell);
                    Row.appendSlot(out, cell);
                }
                return Kind.TEXT;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return value == null ? String.join(", ", operands) : value.describe();
    }

    private static final class Line {
        private final Evaluator[] operands;
        private final byte delimiter;
        private final RowScanner scanner;
        private final Block text = new Block();
        private final RowView noRow = new RowView();

        Line(Dialect dialect, Evaluator[] operands) {
            this.operands = operands;
            this.delimiter = (byte) dialect.delimiter().charAt(0);
            this.scanner = new RowScanner(dialect);
        }

        Fields read(Fields left, Fields right) {
            if (operands[0].evaluate(left, right).isNull()) {
                return noRow;
            }
            text.clear();
            for (int run = 1; run < operands.length; run++) {
                operands[run].append(left, right, text);
                text.append(run == operands.length - 1 ? (byte) '\n' : delimiter);
            }
            scanner.reset(text.bytes(), 0, text.length(), /* isEndOfInput= */ true);
            scanner.next();
            return scanner;
        }
    }
}
