package dev.tenon.internal.planning.compare;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.CellMark;
import dev.tenon.internal.plan.Action;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.planning.bind.OutputNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of {@code diff --cells} and {@code update --changes}: one for each changed cell, or for a whole row. */
final class ChangeLog {
    private static final List<String> OWN_NAMES = List.of("column", "old", "new");

    private final @Nullable String side;
    private final List<Expression> keys = new ArrayList<>();
    private final List<BoundJoin.OutputColumn> columns = new ArrayList<>();
    private final Expression changed = Literal.text(Ledger.CHANGED);
    private final Expression marks;

    /** @param side the side output that takes the lines; null for the output */
    ChangeLog(@Nullable String side, List<LinedUp> keyColumns, List<CellTest> tests, Catalog catalog) {
        this.side = side;
        OutputNames names = new OutputNames(catalog);
        names.reserve(DiffBinder.KIND);
        OWN_NAMES.forEach(names::reserve);
        columns.add(new BoundJoin.OutputColumn(DiffBinder.KIND, changed));
        for (LinedUp key : keyColumns) {
            keys.add(key.merged());
            columns.add(new BoundJoin.OutputColumn(names.distinct(key.name()), key.merged()));
        }
        columns.add(new BoundJoin.OutputColumn(OWN_NAMES.get(0), changed));
        for (int table = 0; table < 2; table++) {
            DataType type = DataType.NO_VALUES;
            for (CellTest test : tests) {
                type = type.union(test.column().in(table).type());
            }
            columns.add(new BoundJoin.OutputColumn(OWN_NAMES.get(1 + table), Literal.of(Kind.NULL, "", type)));
        }
        marks = Literal.text(
                CellMark.NONE.letter().repeat(2 + keys.size()) + CellMark.REMOVED.letter() + CellMark.ADDED.letter());
    }

    List<BoundJoin.OutputColumn> columns() {
        return columns;
    }

    Action ofCell(LinedUp column) {
        return line(changed, List.of(Literal.text(column.name()), column.in(0), column.in(1)), marks);
    }

    Action ofRow(String kind, CellMark mark) {
        return line(
                Literal.text(kind),
                Collections.nCopies(3, Literal.NULL),
                Literal.text(mark.letter().repeat(1 + keys.size())));
    }

    private Action line(Expression kind, List<Expression> last, Expression marked) {
        List<Expression> cells = new ArrayList<>(List.of(kind));
        cells.addAll(keys);
        cells.addAll(last);
        return new Action.Write(side, cells, marked);
    }
}
