package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.JsonSpeller;
import dev.tenon.internal.format.text.TextStyle;
import java.util.List;

/**
 * Neighbouring columns of a JSON output, as members of an object. In the scan of a file that already has them in that
 * spelling, neighbouring fields are one copy.
 *
 * @param opening what comes before them, which for the first run of a line is its brace
 */
public record JsonMembers(String opening, List<String> names, String closing) implements Operation {
    /** The runs of a line are joined as the fields of delimited text are. */
    public static final TextStyle LINE_STYLE =
            new TextStyle(",", Dialect.NONE, Dialect.NONE, "", /* keepsNullSpellings= */ false);

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        return new Run(this, operands);
    }

    @Override
    public String describe(List<String> operands) {
        return String.join(", ", operands);
    }

    private static final class Run extends AppendingEvaluator {
        private final Evaluator[] values;
        private final int[] fields;

        /** What comes before each value, and then what comes after the last. */
        private final Value[] between;

        /** For each place in the run, how many fields from there on may be copied together; 0 if it is no field. */
        private final int[] verbatimFields;

        Run(JsonMembers members, List<Expression> operands) {
            values = Expression.newEvaluators(operands);
            fields = new int[values.length];
            between = new Value[values.length + 1];
            verbatimFields = new int[values.length];
            between[values.length] = Value.of(Kind.TEXT, members.closing);
            boolean nextKeepsName = false;
            for (int place = values.length - 1; place >= 0; place--) {
                String name = members.names.get(place);
                between[place] = JsonSpeller.name(place == 0 ? members.opening : ",", name);
                if (operands.get(place).operation() instanceof FieldValue stored && stored.memberName() != null) {
                    fields[place] = stored.field();
                    boolean runsOn = nextKeepsName && fields[place + 1] == stored.field() + 1;
                    verbatimFields[place] = runsOn ? verbatimFields[place + 1] + 1 : 1;
                    nextKeepsName = name.equals(stored.memberName());
                } else {
                    nextKeepsName = false;
                }
            }
        }

        @Override
        public int append(Fields left, Fields right, Block out) {
            int place = 0;
            while (true) {
                JsonSpeller.appendAsItIs(between[place], out);
                if (place == values.length) {
                    return Kind.TEXT;
                }
                int copied =
                        verbatimFields[place] == 0 ? 0 : left.appendJson(fields[place], verbatimFields[place], out);
                if (copied == 0) {
                    JsonSpeller.append(values[place].evaluate(left, right), out);
                }
                place += Math.max(1, copied);
            }
        }
    }
}
