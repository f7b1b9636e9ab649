package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What names mean in one option of a join.
 *
 * @param from the first table in which a bare name is looked for
 * @param to the table after the last such
 * @param outputs the columns of the output, whose names serve where no table has them
 */
record ColumnScope(
        Catalog catalog, TableNames tables, MergedKeys merged, int from, int to, List<BoundJoin.OutputColumn> outputs)
        implements ExpressionParser.Scope {
    /** The same for bare names in other tables. */
    ColumnScope within(int first, int end) {
        return new ColumnScope(catalog, tables, merged, first, end, outputs);
    }

    ColumnScope seeing(List<BoundJoin.OutputColumn> columns) {
        return new ColumnScope(catalog, tables, merged, from, to, columns);
    }

    /** Whether any table, or the output, has a column of this name. */
    boolean hasName(String name) {
        return !catalog.find(name, 0, catalog.tableCount()).isEmpty() || output(name) != null;
    }

    /** The output's one column of this name. */
    @Nullable
    Expression output(String name) {
        List<String> names = new ArrayList<>();
        for (BoundJoin.OutputColumn column : outputs) {
            names.add(column.name());
        }
        List<Integer> found = Names.find(name, names);
        return found.size() == 1 ? outputs.get(found.get(0)).value() : null;
    }

    /** The column that a name with no table means. */
    ColumnId require(String name) {
        List<ColumnId> found = catalog.find(name, from, to);
        if (found.isEmpty()) {
            throw catalog.missing(name, from, to);
        }
        if (!merged.areOne(found)) {
            throw catalog.ambiguous(name, found);
        }
        return found.get(0);
    }

    Expression valueOf(ColumnRef typed) {
        ColumnRef ref = catalog.preferringPlainName(typed, from, to);
        return ref.isQualified() ? catalog.valueOf(catalog.require(ref, ref.table())) : valueOf(ref.name());
    }

    private Expression valueOf(String name) {
        Expression output = catalog.find(name, from, to).isEmpty() ? output(name) : null;
        return output != null ? output : merged.valueOf(require(name), catalog);
    }

    /** Names with dots between are one column's name if they can be, else a table's and a column's, else members. */
    @Override
    public Expression valueOf(ExpressionParser.Mention mention) {
        List<String> names = mention.names();
        String whole = String.join(".", names);
        if (names.size() == 1 || !catalog.find(whole, from, to).isEmpty()) {
            return valueOf(whole);
        }
        int table = tables.find(names.get(0));
        boolean isColumn = !catalog.find(names.get(0), from, to).isEmpty();
        if (mention.position() > 0) {
            ColumnRef position = new ColumnRef(whole, table, "", mention.position(), /* isStar= */ false);
            return catalog.valueOf(catalog.require(position, tableOf(names.get(0))));
        }
        if (table < 0 && !isColumn) {
            throw new UsageException(Words.quoted(names.get(0)) + " is neither a table nor a column. The tables are "
                    + Words.list(IntStream.range(0, tables.count())
                            .mapToObj(tables::get)
                            .toList()));
        }
        if (table < 0
                || (isColumn && catalog.find(names.get(1), table, table + 1).isEmpty())) {
            return membersOf(valueOf(names.get(0)), names.subList(1, names.size()));
        }
        List<String> rest = names.subList(1, names.size());
        int used = catalog.find(String.join(".", rest), table, table + 1).isEmpty() ? 1 : rest.size();
        return membersOf(
                catalog.valueOf(catalog.require(String.join(".", rest.subList(0, used)), table)),
                rest.subList(used, rest.size()));
    }

    private static Expression membersOf(Expression column, List<String> names) {
        Expression value = column;
        for (String name : names) {
            value = Functions.member(value, name);
        }
        return value;
    }

    @Override
    public int tableOf(String name) {
        return tables.require(name, "in an expression");
    }

    /** Returns a value for the output, which has the tables up to {@link #to}. */
    Expression refusingHiddenTables(Expression value, String usage) {
        if (value.tables().length() > to) {
            throw hiddenTable(usage);
        }
        return value;
    }

    static UsageException hiddenTable(String usage) {
        return new UsageException(usage + ": a semi or anti join gives the left table's columns only");
    }

    /** The error for text that was meant as a column. */
    UsageException missing(ColumnRef ref) {
        return ref.isQualified()
                ? catalog.missing(ref.name(), ref.table(), ref.table() + 1)
                : catalog.missing(ref.name(), from, to);
    }
}
