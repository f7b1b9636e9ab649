package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.request.ChangeOptions;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Two open tables and their keys, for the binders that compare them cell by cell. */
public final class TablePair {
    private final TableNames names;
    private final List<BoundJoin.Table> tables = new ArrayList<>();
    private final Catalog catalog;
    private final MatchRules rules;
    private final Comparisons comparisons;
    private final List<Key> keys = new ArrayList<>();

    /** One key, with its two values as they are before its rule. */
    public record Key(Expression left, Expression right, KeyPair encoded) {}

    /** @param otherColumns those that options other than {@code --on} name */
    public TablePair(Request request, TableNames names, Binder.Opener opener, List<String> otherColumns) {
        this.names = names;
        for (int table = 0; table < 2; table++) {
            int number = table;
            Wanted wanted = new Wanted(
                    hasName -> wantedOf(request, otherColumns, hasName).get(number));
            tables.add(
                    new BoundJoin.Table(names.get(table), request.tables.get(table), opener.open(table, wanted), null));
        }
        catalog = new Catalog(tables);
        rules = new MatchRules(request.matches, names, catalog);
        comparisons = new Comparisons(catalog, rules, opener, request);
        ColumnScope scope = new ColumnScope(catalog, names, new MergedKeys(), 0, 2, List.of());
        KeyBinder binder = new KeyBinder(scope, new OperandBinder(comparisons), comparisons, JoinKind.FULL);
        if (request.keys.isEmpty() && request.changes.task == ChangeOptions.Task.UPDATE) {
            throw binder.noKeys();
        }
        List<KeySpec> specs = KeySpec.parseAll(request.keys, "--on", new Operand.Reader(names, scope::hasName));
        for (KeyBinder.Sides sides : binder.sidesAt(1, specs)) {
            keys.add(new Key(sides.left(), sides.right(), comparisons.key(sides.left(), sides.right())));
        }
    }

    private List<Wanted> wantedOf(Request request, List<String> otherColumns, Predicate<String> hasName) {
        List<Wanted> wanted = List.of(new Wanted(), new Wanted());
        for (KeySpec key : KeySpec.parseAll(request.keys, "--on", new Operand.Reader(names, hasName))) {
            key.noteIn(wanted);
        }
        for (String column : otherColumns) {
            ColumnRef ref = ColumnRef.parse(column, names);
            if (ref.position() == 0) {
                wanted.forEach(table -> table.addPossibleName(ref.name()));
            }
        }
        return wanted;
    }

    public List<BoundJoin.Table> tables() {
        return List.copyOf(tables);
    }

    public Catalog catalog() {
        return catalog;
    }

    public MatchRules rules() {
        return rules;
    }

    public Comparisons comparisons() {
        return comparisons;
    }

    public List<Key> keys() {
        return keys;
    }

    public List<KeyPair> encodedKeys() {
        List<KeyPair> encoded = new ArrayList<>();
        for (Key key : keys) {
            encoded.add(key.encoded());
        }
        return List.copyOf(encoded);
    }

    /** Whether a row of the join has a row of this table. */
    public Expression has(int table) {
        return Check.IS_NOT_NULL.of(rowId(table));
    }

    public Expression lacks(int table) {
        return Check.IS_NULL.of(rowId(table));
    }

    public Expression rowId(int table) {
        return TableColumn.rowId(table, names.get(table));
    }

    /**
     * The columns that an option means: at least one.
     *
     * @param ofPosition the table whose column a bare position is
     */
    public List<ColumnId> find(String typed, int ofPosition, String option) {
        ColumnRef ref = catalog.preferringPlainName(ColumnRef.parse(typed, names), 0, 2);
        if (ref.isQualified() || (ref.position() > 0 && !catalog.isOnlyAName(ref, 0, 2))) {
            return List.of(catalog.require(ref, ref.isQualified() ? ref.table() : ofPosition));
        }
        List<ColumnId> found = catalog.find(ref.name(), 0, 2);
        if (found.isEmpty()) {
            throw new UsageException(
                    option + ": " + catalog.missing(ref.name(), 0, 2).getMessage());
        }
        return found;
    }
}
