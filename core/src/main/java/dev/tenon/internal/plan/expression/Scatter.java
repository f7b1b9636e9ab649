package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import java.util.List;
import java.util.zip.CRC32;

/** A hash of some values that is the same on any machine, so that the rows with the lowest are a fair sample. */
public enum Scatter implements Operation {
    SCATTER;

    public Expression of(List<Expression> values) {
        return new Expression(this, values, DataType.TEXT);
    }

    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Evaluator[] values = Expression.newEvaluators(operands);
        CRC32 checksum = new CRC32();
        return new AppendingEvaluator() {
            @Override
            public int append(Fields left, Fields right, Block out) {
                long hash = 0;
                for (Evaluator evaluator : values) {
                    Value value = evaluator.evaluate(left, right);
                    checksum.reset();
                    checksum.update(value.bytes(), value.from(), value.length());
                    hash = KeyHasher.mix(hash + checksum.getValue() + 1);
                }
                int at = out.skip(Long.BYTES);
                Bytes.putLong(out.bytes(), at, hash);
                return Kind.TEXT;
            }
        };
    }

    @Override
    public String describe(List<String> operands) {
        return "hash(" + String.join(", ", operands) + ")";
    }
}
