package dev.tenon.internal.accounting.hint;

import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Encode;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of one part of a key.
 *
 * @param value as it is before a rule encodes it
 * @param table what reading options call its table, which in a query is not the alias; null if it reads several
 */
record KeySide(Expression value, @Nullable String table) {
    static KeySide of(Expression encoded, List<String> tableNames) {
        Expression value = unencoded(encoded);
        BitSet tables = value.tables();
        return new KeySide(value, tables.cardinality() == 1 ? tableNames.get(tables.nextSetBit(0)) : null);
    }

    static Expression unencoded(Expression key) {
        if (key.operation() instanceof Encode) {
            return unencoded(key.operand(0));
        }
        if (!(key.operation() instanceof Coalesce coalesce)) {
            return key;
        }
        List<Expression> choices = new ArrayList<>();
        for (Expression choice : key.operands()) {
            choices.add(unencoded(choice));
        }
        return coalesce.of(choices);
    }

    TableColumn firstColumn() {
        return value.columns().get(0);
    }

    Notation notation() {
        return value.notation();
    }

    boolean isText() {
        return !value.type().isNumber() && !isTemporal() && value.type().base() != DataType.Base.BOOLEAN;
    }

    boolean isTemporal() {
        DataType.Base base = value.type().base();
        return base == DataType.Base.DATE || base == DataType.Base.TIMESTAMP || base == DataType.Base.TIME;
    }
}
