package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the items of {@code --on} into the keys of each step. */
final class KeyBinder {
    private static final String OPTION = "--on";

    private final ColumnScope scope;
    private final Catalog catalog;
    private final OperandBinder binder;
    private final Comparisons comparisons;
    private final JoinKind kind;

    /** The two values of a key, before any rule is applied. */
    private record Sides(Expression left, Expression right) {}

    KeyBinder(ColumnScope scope, OperandBinder binder, Comparisons comparisons, JoinKind kind) {
        this.scope = scope;
        this.catalog = scope.catalog();
        this.binder = binder;
        this.comparisons = comparisons;
        this.kind = kind;
    }

    List<BoundJoin.Step> bind(List<KeySpec> specs) {
        if (specs.isEmpty() && kind != JoinKind.CROSS) {
            throw noKeys();
        }
        List<BoundJoin.Step> steps = new ArrayList<>();
        for (int table = 1; table < catalog.tableCount(); table++) {
            List<Sides> pairs = new ArrayList<>();
            for (KeySpec spec : specs) {
                Sides sides = sidesOf(spec, table);
                if (sides != null) {
                    pairs.add(checked(sides, spec, table));
                }
            }
            if (pairs.isEmpty() && kind != JoinKind.CROSS) {
                String name = catalog.table(table).name();
                throw new UsageException(
                        "no key joins " + name + " to a table before it. Add --on COLUMN=" + name + ".COLUMN");
            }
            List<KeyPair> keys = new ArrayList<>();
            for (Sides sides : pairs) {
                keys.add(keyOf(sides));
            }
            steps.add(new BoundJoin.Step(kind, List.copyOf(keys), null));
        }
        return steps;
    }

    /** Two columns become one merged key. What an expression makes stands for neither of its columns. */
    private KeyPair keyOf(Sides sides) {
        KeyPair key = comparisons.key(sides.left, sides.right);
        Expression first = sides.left.operation() == Coalesce.FIRST_PRESENT ? sides.left.operand(0) : sides.left;
        if (first.operation() instanceof TableColumn left
                && left.column() >= 0
                && sides.right.operation() instanceof TableColumn right
                && right.column() >= 0) {
            scope.merged()
                    .merge(
                            new ColumnId(left.table(), left.column()),
                            new ColumnId(right.table(), right.column()),
                            kind,
                            !key.keepsBothColumns());
        }
        return key;
    }

    /** Null if the key belongs to another table's step. */
    private @Nullable Sides sidesOf(KeySpec spec, int table) {
        Operand first = spec.first();
        Operand second = spec.second();
        if (spec.isInequality()) {
            throw notAnEquality(spec);
        }
        if (second == null) {
            return shared(spec, table);
        }
        if (catalog.tableCount() == 2) {
            return ofTwoTables(spec, first, second);
        }
        if (!second.isQualified()) {
            throw new UsageException("--on " + spec.text()
                    + " does not say which table it joins. With three or more tables, write --on COLUMN=TABLE.COLUMN");
        }
        refuseOneTable(spec, first.table(), second.table());
        if (first.ref().position() > 0 && !first.isQualified()) {
            throw new UsageException("--on: with three or more tables a position needs its table, as in "
                    + catalog.table(0).name() + "." + first.ref().position());
        }
        return second.table() == table
                ? new Sides(binder.bind(first, scope.within(0, table), OPTION), valueIn(table, second))
                : null;
    }

    private Sides shared(KeySpec spec, int table) {
        Operand key = spec.first();
        if (key.isQualified() && catalog.find(key.ref().text(), 0, 1).isEmpty()) {
            throw new UsageException(
                    "--on " + spec.text() + " names one side only. Write --on " + spec.text() + "=COLUMN");
        }
        if (key.isColumn()) {
            ColumnRef name = key.isQualified() ? key.ref().asPlainName() : key.ref();
            return new Sides(
                    scope.merged().valueOf(catalog.require(name, 0), catalog),
                    catalog.valueOf(catalog.require(name, table)));
        }
        // As with a column, a row that lacks the first table has the key of the first that it does have.
        List<Expression> earlier = new ArrayList<>();
        for (int source = 0; source < (Step.writesUnmatchedRight(kind) ? table : 1); source++) {
            earlier.add(valueIn(source, key));
        }
        Sides sides = new Sides(Coalesce.FIRST_PRESENT.of(earlier), valueIn(table, key));
        if (sides.left.type().base() == DataType.Base.BOOLEAN) {
            throw notAnEquality(spec);
        }
        return sides;
    }

    private Sides ofTwoTables(KeySpec spec, Operand first, Operand second) {
        Operand left = preferringPlainName(first, 0);
        Operand right = preferringPlainName(second, 1);
        // A name that looked qualified, and so seemed to swap the sides, may be a plain name on the side where it was
        // typed.
        boolean typedFirstOnLeft = spec.text().strip().startsWith(first.ref().text());
        if (!typedFirstOnLeft && !catalog.find(second.ref().text(), 0, 1).isEmpty() && second.isQualified()) {
            left = preferringPlainName(second, 0);
            right = preferringPlainName(first, 1);
        }
        refuseOneTable(spec, left.isQualified() ? left.table() : 0, right.isQualified() ? right.table() : 1);
        return new Sides(valueIn(0, left), valueIn(1, right));
    }

    private Operand preferringPlainName(Operand side, int table) {
        return side.isColumn() ? new Operand(catalog.preferringPlainName(side.ref(), table, table + 1), null) : side;
    }

    private Expression valueIn(int table, Operand side) {
        return side.isColumn()
                ? catalog.valueOf(catalog.require(side.ref(), table))
                : binder.bind(side, scope.within(table, table + 1), OPTION);
    }

    private Sides checked(Sides sides, KeySpec spec, int table) {
        BitSet rightTables = sides.right.tables();
        if (sides.left.tables().length() > table || rightTables.cardinality() != 1 || !rightTables.get(table)) {
            throw new UsageException("--on " + spec.text() + ": one side must read "
                    + catalog.table(table).name() + " alone, and the other only what comes before it");
        }
        return sides;
    }

    private static void refuseOneTable(KeySpec spec, int table, int otherTable) {
        if (table == otherTable) {
            throw new UsageException("--on " + spec.text() + " has both its sides in one table");
        }
    }

    private static UsageException notAnEquality(KeySpec spec) {
        return new UsageException("--on " + spec.text() + ": keys are joined where they are equal. "
                + "Put any other condition in --where, or in the ON of tenon sql");
    }

    private Set<String> looseNamesOf(int table) {
        Set<String> names = new HashSet<>();
        for (ColumnId column : catalog.columnsOf(table)) {
            names.add(Names.loose(catalog.nameOf(column)));
        }
        return names;
    }

    private UsageException noKeys() {
        List<String> shared = new ArrayList<>();
        Set<String> everywhere = looseNamesOf(0);
        for (int table = 1; table < catalog.tableCount(); table++) {
            everywhere.retainAll(looseNamesOf(table));
        }
        for (ColumnId column : catalog.columnsOf(0)) {
            String name = catalog.nameOf(column);
            if (!name.isEmpty() && everywhere.contains(Names.loose(name))) {
                shared.add(ColumnRef.quote(name));
            }
        }
        return new UsageException("name the key with --on. "
                + (shared.isEmpty()
                        ? "The tables share no column name, so write --on LEFT_COLUMN=RIGHT_COLUMN"
                        : "The tables share: " + Words.list(shared)));
    }
}
