package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.Speller;
import dev.tenon.internal.format.text.TextStyle;
import java.util.ArrayList;
import java.util.List;

/**
 * Neighbouring columns of a delimited output, spelled and with delimiters between them. In the scan of a file that is
 * already in that spelling, neighbouring fields are one copy.
 */
public record Spelled(TextStyle style) implements Operation {
    /** Neighbouring fields, from {@code first} up to {@code end}. */
    public record Stretch(int first, int end) {}

    /** If copies of stretches of a regular row spell an expression, with delimiters between them, those; else none. */
    public static List<Stretch> verbatimStretches(Expression cell) {
        List<Stretch> stretches = new ArrayList<>();
        if (cell.operation() instanceof Spelled spelled) {
            Run run = new Run(cell.operands(), spelled.style);
            for (int place = 0; place < run.values.length; place += run.verbatimFields[place]) {
                if (run.verbatimFields[place] == 0) {
                    return List.of();
                }
                stretches.add(new Stretch(run.fields[place], run.fields[place] + run.verbatimFields[place]));
            }
        }
        return stretches;
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        return new Run(operands, style);
    }

    @Override
    public String describe(List<String> operands) {
        return String.join(", ", operands);
    }

    private static final class Run extends AppendingEvaluator {
        private final Speller speller;
        private final Evaluator[] values;
        private final int[] fields;

        /** For each place in the run, how many fields from there on can be copied together; 0 if none can. */
        private final int[] verbatimFields;

        Run(List<Expression> operands, TextStyle style) {
            speller = new Speller(style);
            values = Expression.newEvaluators(operands);
            fields = new int[values.length + 1];
            verbatimFields = new int[values.length + 1];
            for (int place = values.length - 1; place >= 0; place--) {
                if (operands.get(place).operation() instanceof FieldValue stored && isVerbatim(stored, style)) {
                    fields[place] = stored.field();
                    verbatimFields[place] = fields[place + 1] == stored.field() + 1 ? verbatimFields[place + 1] + 1 : 1;
                }
            }
        }

        private static boolean isVerbatim(FieldValue stored, TextStyle style) {
            Dialect dialect = stored.dialect();
            return dialect != null && style.isSpellingOf(dialect);
        }

        @Override
        public int append(Fields left, Fields right, Block out) {
            int start = out.length();
            int place = 0;
            while (true) {
                int count = verbatimFields[place];
                if (count > 0 && left.appendVerbatim(fields[place], fields[place] + count - 1, out)) {
                    place += count;
                } else if (!spell(values[place++].evaluate(left, right), start, out)) {
                    return Kind.UNWRITABLE;
                }
                if (place == values.length) {
                    return Kind.TEXT;
                }
                speller.appendDelimiter(out);
            }
        }

        private boolean spell(Value value, int start, Block out) {
            if (speller.append(value, out)) {
                return true;
            }
            out.setLength(start);
            out.append(speller.refusal(value));
            return false;
        }
    }
}
