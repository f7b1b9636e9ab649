package dev.tenon.internal.plan.expression;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TableColumn} as one file stores it.
 *
 * @param dialect of the file, if it is text
 * @param keepsNullSpelling whether a null comes with the text that spelled it
 * @param memberName its key in the file, if that is JSON
 */
public record FieldValue(
        int field,
        String columnName,
        @Nullable Dialect dialect,
        boolean keepsNullSpelling,
        @Nullable String memberName) implements ColumnReader {
    @Override
    public Evaluator newEvaluator(List<Expression> operands) {
        Value value = new Value();
        return (left, right) -> {
            boolean stored = field < left.count();
            if (stored) {
                left.read(field, value);
            }
            if (!stored || (!keepsNullSpelling && value.isNull())) {
                value.setEmpty(Kind.NULL);
            }
            return value;
        };
    }

    @Override
    public String describe(List<String> operands) {
        return columnName;
    }
}
