package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Fill;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.words.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies {@code --fill} to the columns whose tables an outer join may leave out of a row. */
record Filling(String text, BoundJoin join, Format format) {

    BoundJoin.OutputColumn apply(BoundJoin.OutputColumn column, boolean isDeclared) {
        Expression value = column.value();
        BitSet tables = value.tables();
        boolean isScore = value.operation() instanceof TableColumn own && own.column() == TableColumn.SCORE;
        if (tables.isEmpty() || isScore || !mayLackAll(tables)) {
            return column;
        }
        Expression typed = DeclaredTypes.areKeptBy(format) ? asValueOf(value.type()) : null;
        if (typed == null && isDeclared && value.type().base() != DataType.Base.TEXT) {
            throw new UsageException("--fill " + Words.quoted(text) + " does not fit the type "
                    + value.type().describe() + " that --type gives to " + Words.quoted(column.name()));
        }
        List<Expression> operands = new ArrayList<>(List.of(value, typed != null ? typed : Literal.text(text)));
        for (int table = tables.nextSetBit(0); table >= 0; table = tables.nextSetBit(table + 1)) {
            operands.add(TableColumn.rowId(table, join.tables().get(table).name()));
        }
        DataType type = typed != null ? value.type() : value.type().union(DataType.TEXT);
        return new BoundJoin.OutputColumn(column.name(), new Expression(Fill.MISSING_TABLES, operands, type));
    }

    /** A merged key of a full join is never filled: each of its tables may be missing, but not all at once. */
    private boolean mayLackAll(BitSet tables) {
        boolean mayLack = !tables.get(0);
        for (int table = 1; table < join.tables().size(); table++) {
            JoinKind kind = join.steps().get(table - 1).kind();
            mayLack = tables.get(table)
                    ? mayLack && Step.writesUnmatchedLeft(kind)
                    : mayLack || Step.writesUnmatchedRight(kind);
        }
        return mayLack;
    }

    /** Null unless the text is a number, date or boolean that the type holds. */
    private @Nullable Expression asValueOf(DataType type) {
        return switch (type.base()) {
            case INT, DECIMAL, DOUBLE, DATE, BOOLEAN -> {
                try {
                    Value value = Constants.withoutRows(DeclaredTypes.declare(Literal.text(text), type));
                    yield fitsWidth(value, type) ? Expression.of(new Literal(value), type) : null;
                } catch (BadRowException | UsageException doesNotFit) {
                    yield null;
                }
            }
            default -> null;
        };
    }

    private static boolean fitsWidth(Value value, DataType type) {
        if (value.isNull() || type.base() != DataType.Base.INT) {
            return true;
        }
        BigInteger number = new BigInteger(value.text());
        return type.variety() == DataType.Variety.UNSIGNED
                ? number.signum() >= 0 && number.bitLength() <= type.bits()
                : number.bitLength() < type.bits();
    }
}
