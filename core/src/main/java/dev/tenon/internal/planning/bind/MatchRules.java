package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that {@code --match} gives to what is compared. */
public final class MatchRules {
    private final Catalog catalog;
    private final List<Request.Given<Match>> given;
    private final TableNames names;
    private final BitSet used = new BitSet();

    public MatchRules(List<Request.Given<Match>> given, TableNames names, Catalog catalog) {
        this.given = given;
        this.names = names;
        this.catalog = catalog;
    }

    /** The last rule that names a column of any of the values; null if none does. */
    public @Nullable Match named(List<Expression> values) {
        Match found = null;
        for (int index = 0; index < given.size(); index++) {
            Request.Given<Match> rule = given.get(index);
            String subject = rule.subject();
            for (Expression value : values) {
                if (subject != null && suits(rule.value(), value) && meansAny(subject, columnsGivenBy(value))) {
                    found = rule.value();
                    used.set(index);
                }
            }
        }
        return found;
    }

    /** The last rule for every key; null if there is none. */
    public @Nullable Match bare() {
        Match found = null;
        for (Request.Given<Match> rule : given) {
            found = rule.subject() == null ? rule.value() : found;
        }
        return found;
    }

    /** The columns that a value is made from, without those that only decide between its choices. */
    static List<TableColumn> columnsGivenBy(Expression value) {
        if (value.operands().isEmpty()) {
            return value.columns();
        }
        List<TableColumn> columns = new ArrayList<>();
        for (Expression operand : value.operands()) {
            if (operand.type().base() != DataType.Base.BOOLEAN || value.type().base() == DataType.Base.BOOLEAN) {
                columns.addAll(columnsGivenBy(operand));
            }
        }
        return columns;
    }

    /** A column's rule follows it through functions, but not into a value of another kind, such as its length. */
    private static boolean suits(Match rule, Expression value) {
        if (value.operands().isEmpty() || value.operation() instanceof Coalesce) {
            return true;
        }
        return switch (Compared.Family.of(value.type())) {
            case NONE, TEXT -> true;
            case NUMBER -> rule == Match.NUMBER || rule == Match.AMOUNT;
            case INSTANT, TIME_OF_DAY -> rule == Match.DATE || rule == Match.TIME;
            case BOOLEAN -> false;
        };
    }

    private boolean meansAny(String subject, List<TableColumn> columns) {
        for (TableColumn column : columns) {
            if (column.column() < 0
                    ? subject.equals(column.columnName())
                    : means(subject, new ColumnId(column.table(), column.column()))) {
                return true;
            }
        }
        return false;
    }

    private boolean means(String subject, ColumnId column) {
        int table = column.table();
        ColumnRef ref = catalog.preferringPlainName(ColumnRef.parse(subject, names), table, table + 1);
        if (ref.isQualified() && ref.table() != table) {
            return false;
        }
        return ref.position() > 0
                ? ref.position() == column.column() + 1
                : catalog.find(ref.name(), table, table + 1).contains(column);
    }

    /** Call it after everything is bound. */
    public void refuseUnused() {
        for (int index = 0; index < given.size(); index++) {
            String subject = given.get(index).subject();
            if (subject != null && !used.get(index)) {
                throw new UsageException("--match: " + Words.quoted(subject)
                        + " is not a key of this join, nor is it compared or sorted");
            }
        }
    }
}
