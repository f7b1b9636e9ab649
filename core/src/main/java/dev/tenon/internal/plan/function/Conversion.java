package dev.tenon.internal.plan.function;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.List;

/**
 * Reads one value as another type. Having one operand, it runs in the scan of that operand's table, where a value that
 * it cannot read is a bad row. A blank value gives null.
 *
 * @param table whose text it reads, for the advice in errors
 * @param isWritten false if a function needed it, and the user wrote no CAST
 */
record Conversion(DataType from, DataType to, Notation notation, String table, boolean isWritten)
        implements StrictFunction {
    /** The conversion that a function needs. */
    static Expression implied(Expression value, DataType to) {
        return of(value, to, /* isWritten= */ false);
    }

    static Expression of(Expression given, DataType to, boolean isWritten) {
        Expression value = Choices.lifted(given);
        // Each alternative is read by itself: in its own scan, or in its own table's notation.
        if (value.operation() == Coalesce.FIRST_PRESENT || Choices.spansNotations(value)) {
            return Choices.mapResults(value, to, result -> of(result, to, isWritten));
        }
        List<TableColumn> columns = value.columns();
        String table =
                columns.isEmpty() ? Unfit.ANY_TABLE : columns.get(0).advice().subject();
        return Constants.fold(
                Expression.of(new Conversion(value.type(), to, value.notation(), table, isWritten), to, value));
    }

    @Override
    public Kernel newKernel() {
        Kernel kernel = switch (to.base()) {
            case TEXT ->
                (arguments, out) -> Utf8Text.appendBytes(arguments[0], arguments[0].from(), arguments[0].to(), out);
            case BOOLEAN -> new ToBoolean(table);
            case DATE, TIME, TIMESTAMP -> new ToTime(this);
            default -> new ToNumber(this);
        };
        return to.base() == DataType.Base.TEXT
                ? kernel
                : (arguments, out) -> isBlank(arguments[0]) ? Kind.NULL : kernel.append(arguments, out);
    }

    private static boolean isBlank(Value value) {
        for (int at = value.from(); at < value.to(); at++) {
            if ((value.bytes()[at] & 0xFF) > ' ') {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean mayFail() {
        return to.base() != DataType.Base.TEXT;
    }

    @Override
    public String describe(List<String> operands) {
        return isWritten ? "cast(" + operands.get(0) + " as " + to.describe() + ")" : operands.get(0);
    }
}
