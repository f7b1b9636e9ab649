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

/** Finds the two sides of each key that an option names. */
final class KeyBinder {

    private final ColumnScope scope;
    private final Catalog catalog;
    private final OperandBinder binder;
    private final Comparisons comparisons;
    private final JoinKind kind;

    /** The two values of a key, before any rule is applied. */
    record Sides(Expression left, Expression right) {
        // Written out, because the first use of a record's own equals takes tens of milliseconds.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sides that && left.equals(that.left) && right.equals(that.right);
        }

        @Override
        public int hashCode() {
            return left.hashCode();
        }
    }

    KeyBinder(ColumnScope scope, OperandBinder binder, Comparisons comparisons, JoinKind kind) {
        this.scope = scope;
        this.catalog = scope.catalog();
        this.binder = binder;
        this.comparisons = comparisons;
        this.kind = kind;
    }

    /** Those of the keys that belong to the step that joins a table. */
    List<Sides> sidesAt(int table, List<KeySpec> specs) {
        List<Sides> pairs = new ArrayList<>();
        for (KeySpec spec : specs) {
            Sides sides = sidesOf(spec, table);
            if (sides != null) {
                pairs.add(checked(sides, spec, table));
            }
        }
        return pairs;
    }

    /** Two columns become one merged key. What an expression makes stands for neither of its columns. */
    KeyPair mergedKeyOf(Sides sides) {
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
            throw new UsageException(
                    spec.typed() + " does not say which table it joins. With three or more tables, write "
                            + spec.option() + " COLUMN=TABLE.COLUMN");
        }
        refuseOneTable(spec, first.table(), second.table());
        if (first.ref().position() > 0 && !first.isQualified()) {
            throw new UsageException(spec.option() + ": with three or more tables a position needs its table, as in "
                    + catalog.table(0).name() + "." + first.ref().position());
        }
        return second.table() == table
                ? new Sides(binder.bind(first, scope.within(0, table), spec.option()), valueIn(table, second, spec))
                : null;
    }

    private Sides shared(KeySpec spec, int table) {
        Operand key = spec.first();
        if (key.isQualified() && catalog.find(key.ref().text(), 0, 1).isEmpty()) {
            throw new UsageException(spec.typed() + " names one side only. Write " + spec.typed() + "=COLUMN");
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
            earlier.add(valueIn(source, key, spec));
        }
        Sides sides = new Sides(Coalesce.FIRST_PRESENT.of(earlier), valueIn(table, key, spec));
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
        return new Sides(valueIn(0, left, spec), valueIn(1, right, spec));
    }

    private Operand preferringPlainName(Operand side, int table) {
        return side.isColumn() ? new Operand(catalog.preferringPlainName(side.ref(), table, table + 1), null) : side;
    }

    private Expression valueIn(int table, Operand side, KeySpec spec) {
        return side.isColumn()
                ? catalog.valueOf(catalog.require(side.ref(), table))
                : binder.bind(side, scope.within(table, table + 1), spec.option());
    }

    private Sides checked(Sides sides, KeySpec spec, int table) {
        BitSet rightTables = sides.right.tables();
        if (sides.left.tables().length() > table || rightTables.cardinality() != 1 || !rightTables.get(table)) {
            throw new UsageException(spec.typed() + ": one side must read "
                    + catalog.table(table).name() + " alone, and the other only what comes before it");
        }
        return sides;
    }

    private static void refuseOneTable(KeySpec spec, int table, int otherTable) {
        if (table == otherTable) {
            throw new UsageException(spec.typed() + " has both its sides in one table");
        }
    }

    private static UsageException notAnEquality(KeySpec spec) {
        return new UsageException(spec.typed() + ": keys are joined where they are equal. "
                + "Put any other condition in --where, or in the ON of tenon sql");
    }

    private static Set<String> looseNamesOf(Catalog catalog, int table) {
        Set<String> names = new HashSet<>();
        for (ColumnId column : catalog.columnsOf(table)) {
            names.add(Names.loose(catalog.nameOf(column)));
        }
        return names;
    }

    UsageException noKeys() {
        return noKeys(catalog, null);
    }

    /** @param advice on the likeliest key, if one was found */
    static UsageException noKeys(Catalog catalog, @Nullable String advice) {
        List<String> shared = new ArrayList<>();
        Set<String> everywhere = looseNamesOf(catalog, 0);
        for (int table = 1; table < catalog.tableCount(); table++) {
            everywhere.retainAll(looseNamesOf(catalog, table));
        }
        for (ColumnId column : catalog.columnsOf(0)) {
            String name = catalog.nameOf(column);
            if (!name.isEmpty() && everywhere.contains(Names.loose(name))) {
                shared.add(ColumnRef.quote(name));
            }
        }
        String names = shared.isEmpty()
                ? "The tables share no column name, so write --on LEFT_COLUMN=RIGHT_COLUMN"
                : "The tables share: " + Words.list(shared);
        return new UsageException("name the key with --on. "
                + (advice == null ? names : shared.isEmpty() ? advice : names + ". " + advice));
    }
}
