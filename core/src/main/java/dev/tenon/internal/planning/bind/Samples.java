package dev.tenon.internal.planning.bind;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The first values of expressions, each read only when it is first asked for. */
final class Samples {
    private static final int MAX_VALUES = 2048;
    private static final int MAX_KEPT_BYTES = 1 << 20;

    private final Catalog catalog;
    private final Binder.Opener opener;
    private final Map<Expression, Sample> known = new HashMap<>();

    /**
     * Values that are not null.
     *
     * @param isWhole whether there are no others
     */
    record Sample(List<Value> values, boolean isWhole) {}

    Samples(Catalog catalog, Binder.Opener opener) {
        this.catalog = catalog;
        this.opener = opener;
    }

    /** What an expression over several tables gives cannot be sampled, so it is taken to be like its parts. */
    Sample of(Expression expression) {
        Sample sample = known.get(expression);
        if (sample == null) {
            sample = expression.tables().cardinality() > 1 ? ofChoices(expression) : ofOneTable(expression);
            known.put(expression, sample);
        }
        return sample;
    }

    private Sample ofChoices(Expression expression) {
        List<Value> values = new ArrayList<>();
        for (int index = 0; index < expression.operands().size(); index++) {
            if (expression.mayGive(index)) {
                values.addAll(of(expression.operand(index)).values);
            }
        }
        return new Sample(values, /* isWhole= */ false);
    }

    private Sample ofOneTable(Expression expression) {
        List<TableColumn> columns = expression.columns();
        if (columns.isEmpty()) {
            Value value = Compared.valueOf(expression);
            return new Sample(value.isNull() ? List.of() : List.of(value), /* isWhole= */ true);
        }
        Source source = catalog.table(columns.get(0).table()).source();
        BitSet wanted = new BitSet();
        boolean needsPlace = false;
        for (TableColumn column : columns) {
            if (column.column() >= 0) {
                wanted.set(column.column());
            }
            needsPlace |= column.column() < TableColumn.FILE_NAME;
        }
        Collector collector = new Collector(
                withFileNameAt(source.columns().size(), expression).newEvaluator());
        boolean isWhole = opener.sample(source, wanted, collector);
        return new Sample(collector.values, isWhole && !needsPlace);
    }

    private static Expression withFileNameAt(int field, Expression expression) {
        return expression.mapLeaves(leaf -> leaf.operation() instanceof TableColumn column
                        && column.column() == TableColumn.FILE_NAME
                ? Expression.of(new TableColumn(0, field, "", "", column.notation(), column.advice()), leaf.type())
                : leaf);
    }

    private static final class Collector implements Predicate<Fields> {
        final List<Value> values = new ArrayList<>();

        private final Evaluator evaluator;
        private long keptBytes;

        Collector(Evaluator evaluator) {
            this.evaluator = evaluator;
        }

        @Override
        public boolean test(Fields row) {
            try {
                Value value = evaluator.evaluate(row, row);
                if (!value.isNull()) {
                    values.add(new Literal(value).toValue());
                    keptBytes += value.length();
                }
            } catch (BadRowException e) {
                // The scan reports it, with its line.
            }
            return values.size() < MAX_VALUES && keptBytes < MAX_KEPT_BYTES;
        }
    }
}
