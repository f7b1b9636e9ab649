package dev.tenon.internal.planning.bind;

import dev.tenon.UsageException;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The columns of a join's tables, and the errors for names that mean none of them or several. */
public final class Catalog {
    private final List<BoundJoin.Table> tables;
    private final List<List<String>> names = new ArrayList<>();

    public Catalog(List<BoundJoin.Table> tables) {
        this.tables = tables;
        for (BoundJoin.Table table : tables) {
            names.add(Column.namesOf(table.source().columns()));
        }
    }

    public int tableCount() {
        return tables.size();
    }

    public BoundJoin.Table table(int table) {
        return tables.get(table);
    }

    public List<ColumnId> columnsOf(int table) {
        List<ColumnId> columns = new ArrayList<>();
        for (int column = 0; column < names.get(table).size(); column++) {
            columns.add(new ColumnId(table, column));
        }
        return columns;
    }

    /** Empty if it has none. */
    public String nameOf(ColumnId id) {
        return names.get(id.table()).get(id.column());
    }

    /** A column's values. */
    public Expression valueOf(ColumnId id) {
        BoundJoin.Table table = tables.get(id.table());
        String name = nameOf(id).isEmpty() ? "" + (id.column() + 1) : nameOf(id);
        return Expression.of(
                new TableColumn(
                        id.table(),
                        id.column(),
                        table.name(),
                        name,
                        table.options().notation(),
                        table.options().advice),
                table.source().columns().get(id.column()).type());
    }

    /** The column as the user could type it after its table's name. */
    public String typedName(ColumnId id) {
        String name = nameOf(id);
        return name.isEmpty() ? "" + (id.column() + 1) : ColumnRef.quote(name);
    }

    public String qualifiedName(ColumnId id) {
        return tables.get(id.table()).name() + "." + typedName(id);
    }

    /** The columns with a name in tables {@code from} up to {@code to}: the exact matches, or else the loose ones. */
    public List<ColumnId> find(String name, int from, int to) {
        List<ColumnId> exact = new ArrayList<>();
        List<ColumnId> loose = new ArrayList<>();
        for (int table = from; table < to; table++) {
            for (int column : Names.find(name, names.get(table))) {
                (names.get(table).get(column).equals(name) ? exact : loose).add(new ColumnId(table, column));
            }
        }
        return exact.isEmpty() ? loose : exact;
    }

    /** A column that is really called {@code a.b} wins over column {@code b} of table {@code a}. */
    ColumnRef preferringPlainName(ColumnRef ref, int from, int to) {
        return ref.isQualified() && !find(ref.text(), from, to).isEmpty() ? ref.asPlainName() : ref;
    }

    /** Whether digits name a column of these tables, and are past the last position of each. */
    boolean isOnlyAName(ColumnRef ref, int from, int to) {
        for (int table = from; table < to; table++) {
            if (ref.position() <= names.get(table).size()) {
                return false;
            }
        }
        return !ref.name().isEmpty() && !find(ref.name(), from, to).isEmpty();
    }

    public ColumnId require(ColumnRef ref, int table) {
        if (ref.position() == 0 || isOnlyAName(ref, table, table + 1)) {
            return require(ref.name(), table);
        }
        int width = names.get(table).size();
        if (ref.position() > width) {
            String remedy = width == 1
                    ? ". If it has more, name what separates them with "
                            + advice(table).option("--delimiter", "TEXT")
                    : "";
            throw new UsageException(describe(table) + " has " + Words.count(width, "column")
                    + ", so there is no column " + ref.position() + remedy);
        }
        return new ColumnId(table, ref.position() - 1);
    }

    public ColumnId require(String name, int table) {
        List<ColumnId> found = find(name, table, table + 1);
        if (found.isEmpty()) {
            throw missing(name, table, table + 1);
        }
        if (found.size() > 1) {
            throw new UsageException(
                    describe(table) + " has two columns called " + Words.quoted(name) + ". Give one by its position: "
                            + tables.get(table).name() + "." + (found.get(0).column() + 1) + " or "
                            + tables.get(table).name() + "." + (found.get(1).column() + 1)
                            + ", with " + advice(table).option("--header", "yes"));
        }
        return found.get(0);
    }

    /** The error for a name that tables {@code from} up to {@code to} do not have. */
    public UsageException missing(String name, int from, int to) {
        List<String> all = new ArrayList<>();
        for (int table = from; table < to; table++) {
            all.addAll(names.get(table));
        }
        all.removeIf(String::isEmpty);
        String subject = to - from == 1 ? describe(from) + " has no column " : "no table has a column ";
        if (to - from == 1 && !tables.get(from).source().named()) {
            return new UsageException(subject + Words.quoted(name) + ", as it is read without a header. Add "
                    + advice(from).option("--header", "yes") + " if it has one, or name its columns with "
                    + advice(from).option("--names", "A,B"));
        }
        if (to - from == 1 && names.get(from).isEmpty()) {
            return new UsageException(describe(from) + " holds no records, as a failed export would, and so no column "
                    + Words.quoted(name));
        }
        if (all.isEmpty()) {
            return new UsageException(subject + Words.quoted(name) + ", nor any other with a name");
        }
        String advice = "";
        for (int table = from; table < to && advice.isEmpty(); table++) {
            advice = HeaderAdvice.forMissing(name, tables.get(table));
        }
        return new UsageException(subject + Words.quoted(name) + "." + Suggestions.didYouMean(name, all)
                + (all.size() == 1
                        ? " The only column is " + Words.quoted(all.get(0))
                        : " The columns are " + Words.list(all))
                + "." + advice);
    }

    public UsageException ambiguous(String name, List<ColumnId> candidates) {
        ColumnId first = candidates.get(0);
        ColumnId last = candidates.get(candidates.size() - 1);
        return new UsageException(
                "the column " + Words.quoted(name) + " is ambiguous. Write " + qualifiedName(first) + " or "
                        + (first.table() == last.table()
                                ? tables.get(last.table()).name() + "." + (last.column() + 1)
                                : qualifiedName(last)));
    }

    private Advice advice(int table) {
        return tables.get(table).options().advice;
    }

    private String describe(int table) {
        BoundJoin.Table bound = tables.get(table);
        List<SourceFile> files = bound.source().files();
        return files.size() == 1 ? files.get(0).input().name() : bound.options().path;
    }
}
