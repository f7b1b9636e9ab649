package dev.tenon.internal.exec.scan;

import dev.tenon.Format;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.pair.Projector;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.plan.Projection;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.AppendingEvaluator;
import dev.tenon.internal.plan.expression.ColumnReader;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.FieldValue;
import dev.tenon.internal.plan.expression.Native;
import dev.tenon.internal.plan.expression.Operation;
import dev.tenon.internal.plan.expression.PartitionField;
import dev.tenon.internal.plan.expression.TableColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the fields of one file's rows into rows of the table's layout. One thread uses it. */
final class RowEncoder {
    private final SourceFile file;
    private final @Nullable Dialect dialect;
    private final boolean keepsNullSpellings;
    private final boolean isJson;
    private final Projection layout;
    private Projector projector;
    private final RowView noRow = new RowView();
    private long firstLine = 1;
    private long rowId;

    RowEncoder(Scan table, SourceFile file) {
        this.file = file;
        this.dialect = file.content() instanceof TextContent text ? text.dialect() : null;
        this.keepsNullSpellings = dialect != null && table.source().format() != Format.HIVE;
        this.isJson = OutputFormat.isJson(table.source().format());
        this.layout = table.layout().map(this::inFile);
        this.projector = new Projector(layout);
    }

    /** The table's layout in terms of this file's fields. */
    Projection layout() {
        return layout;
    }

    private Expression inFile(Expression expression) {
        if (expression.operation() instanceof TableColumn column) {
            return Expression.of(readerOf(column), expression.type());
        }
        Expression own = expression.mapOperands(this::inFile);
        boolean isStoredOtherwise = own.operation() instanceof Native wanted
                && !(own.operand(0).operation() instanceof FieldValue stored
                        && wanted.fits(
                                file.content().columns().get(stored.field()).type()));
        return isStoredOtherwise ? own.operand(0) : own;
    }

    private Operation readerOf(TableColumn column) {
        int number = column.column();
        String name = column.columnName();
        if (number == TableColumn.LINE_NUMBER) {
            return new KnownColumn(name, new LineNumbers());
        }
        int field = number >= 0 && number < file.fields().size() ? file.fields().get(number) : -1;
        if (field >= 0) {
            String memberName = isJson ? file.content().columns().get(field).name() : null;
            FieldValue stored = new FieldValue(field, name, dialect, keepsNullSpellings, memberName);
            PartitionField.Folder inFolder = file.repeatedInFolders().get(number);
            return inFolder == null ? stored : new PartitionField(stored, inFolder);
        }
        Value fixed = number == TableColumn.FILE_NAME
                ? Value.of(Kind.TEXT, file.input().name())
                : number < file.fields().size()
                        ? new Value()
                        : file.partitionValues()
                                .get(number - file.fields().size())
                                .toValue();
        return new KnownColumn(name, (left, right) -> fixed);
    }

    /** Lets go of the last row, of which its evaluators still have views. */
    void release() {
        projector = new Projector(layout);
    }

    /** Says which line of the file line 0 of the next rows' ids is. */
    void setFirstLine(long line) {
        firstLine = line;
    }

    /** Says which row the expressions of {@link #layout} are evaluated for, where that is not done here. */
    void setRowId(long id) {
        rowId = id;
    }

    /**
     * Appends a row, unless the table's filter drops it.
     *
     * @return whether it was kept
     * @throws BadRowException having appended nothing
     */
    boolean append(Fields fields, long id, Block out) {
        rowId = id;
        return projector.append(fields, noRow, id, out);
    }

    /** A column that is not among the file's fields. It never leaves this thread. */
    private record KnownColumn(String columnName, Evaluator values) implements ColumnReader {
        @Override
        public Evaluator newEvaluator(List<Expression> operands) {
            return values;
        }

        @Override
        public String describe(List<String> operands) {
            return columnName;
        }
    }

    private final class LineNumbers extends AppendingEvaluator {
        @Override
        public int append(Fields left, Fields right, Block out) {
            out.append(Long.toString(firstLine + RowId.line(rowId)));
            return Kind.NUMBER;
        }
    }
}
