package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * Bytes that put rows in order: by some encoded terms with nulls last, and then by the ids of the rows that they were
 * made from. That is the order of the join itself, so the sort is stable however its rows arrive.
 *
 * @param descending for each term. The operands after the terms are the ids
 */
public record SortKey(List<Boolean> descending) implements Operation {
    private static final byte VALUE = 1;

    /** Above the first byte of any id too. */
    private static final byte NULL = (byte) 0xFF;

    /** A term ends with a zero, so a zero or a one inside it comes after a one. */
    private static final byte ESCAPE = 1;

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] parts = Expression.newEvaluators(operands);
        int[] flips = new int[descending.size()];
        Arrays.setAll(flips, term -> descending.get(term) ? -1 : 0);
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                for (int part = 0; part < parts.length; part++) {
                    Value value = parts[part].evaluate(left, right);
                    if (value.isNull()) {
                        out.append(NULL);
                    } else if (part < flips.length) {
                        appendTerm(value, flips[part], out);
                    } else {
                        value.appendTo(out);
                    }
                }
                return Kind.TEXT;
            }
        };
    }

    private static void appendTerm(Value term, int flip, Block out) {
        byte[] source = term.bytes();
        byte[] target = out.reserve(term.length() + escapesIn(term) + 2);
        int at = out.length();
        target[at++] = VALUE;
        for (int from = term.from(); from < term.to(); from++) {
            int next = source[from] & 0xFF;
            if (next <= ESCAPE) {
                target[at++] = (byte) (ESCAPE ^ flip);
                next++;
            }
            target[at++] = (byte) (next ^ flip);
        }
        target[at++] = (byte) flip;
        out.setLength(at);
    }

    private static int escapesIn(Value term) {
        int escapes = 0;
        for (int at = term.from(); at < term.to(); at++) {
            escapes += (term.bytes()[at] & 0xFF) <= ESCAPE ? 1 : 0;
        }
        return escapes;
    }

    @Override
    public String describe(List<String> operands) {
        StringJoiner terms = new StringJoiner(", ");
        for (int term = 0; term < descending.size(); term++) {
            terms.add(operands.get(term) + (descending.get(term) ? " desc" : ""));
        }
        return terms.toString();
    }
}
