package dev.tenon.internal.planning.planner;

import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.Display;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Fill;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.request.Request;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which text columns of a typed output may become numbers or dates, and which number formats are kept. */
final class Displays {
    private final Request request;
    private final BoundJoin join;
    private final BitSet declaredTexts = new BitSet();

    Displays(Request request, BoundJoin join) {
        this.request = request;
        this.join = join;
        for (Map.Entry<Integer, DataType> declared :
                DeclaredTypes.byPlace(request, join).entrySet()) {
            declaredTexts.set(declared.getKey(), declared.getValue().base() == DataType.Base.TEXT);
        }
    }

    List<Display> ofJoin(List<BoundJoin.OutputColumn> columns, Format format) {
        List<Display> displays = new ArrayList<>();
        for (BoundJoin.OutputColumn column : columns) {
            displays.add(of(column.value(), declaredTexts.get(displays.size()), format));
        }
        return displays;
    }

    /** Text that is to stay text in the output does so among the unmatched rows too. */
    List<Display> ofUnmatched(List<BoundJoin.OutputColumn> columns, Format format) {
        List<TableColumn> texts = new ArrayList<>();
        for (int index = declaredTexts.nextSetBit(0); index >= 0; index = declaredTexts.nextSetBit(index + 1)) {
            texts.addAll(join.columns().get(index).value().columns());
        }
        List<Display> displays = new ArrayList<>();
        for (BoundJoin.OutputColumn column : columns) {
            displays.add(of(
                    column.value(), !Collections.disjoint(texts, column.value().columns()), format));
        }
        return displays;
    }

    /** For columns that an operator fills itself. */
    List<Column> ofSide(List<Column> columns, Format format) {
        List<Column> shown = new ArrayList<>();
        for (Column column : columns) {
            Display display =
                    of(Expression.of(Literal.NULL.operation(), column.type()), /* staysText= */ false, format);
            shown.add(new Column(column.name(), column.type(), display));
        }
        return shown;
    }

    private Display of(Expression value, boolean staysText, Format format) {
        boolean isBook = format == Format.XLSX;
        if (!isBook && !(request.autoTypes && DeclaredTypes.areKeptBy(format))) {
            return Display.PLAIN;
        }
        boolean isText =
                value.type().base() == DataType.Base.TEXT && value.type().variety() == DataType.Variety.PLAIN;
        Display.Typing typing = !isText
                ? Display.Typing.AS_TYPED
                : staysText
                        ? Display.Typing.TEXT
                        : hasDecimalCommas(value) ? Display.Typing.AUTO_WITHOUT_POINTS : Display.Typing.AUTO;
        return new Display(typing, isBook ? numberFormatOf(value) : null);
    }

    /** There, 1.250 is more than a thousand. */
    private static boolean hasDecimalCommas(Expression value) {
        for (TableColumn column : value.columns()) {
            Character mark = column.notation().decimalMark();
            if (mark != null && mark != '.') {
                return true;
            }
        }
        return false;
    }

    /** Only a value that passes unchanged keeps its format, and only if all the cells that it may come from agree. */
    private @Nullable Serializable numberFormatOf(Expression value) {
        Set<Optional<Serializable>> formats = new HashSet<>();
        collectFormats(value, formats);
        return formats.size() == 1 ? formats.iterator().next().orElse(null) : null;
    }

    private void collectFormats(Expression value, Set<Optional<Serializable>> formats) {
        if (value.operation() instanceof Coalesce) {
            value.operands().forEach(operand -> collectFormats(operand, formats));
        } else if (value.operation() instanceof Fill) {
            collectFormats(value.operand(0), formats);
        } else if (value.operation() instanceof TableColumn column && column.column() >= 0) {
            for (SourceFile file : join.tables().get(column.table()).source().files()) {
                int field =
                        column.column() < file.fields().size() ? file.fields().get(column.column()) : -1;
                formats.add(
                        Optional.ofNullable(field < 0 ? null : file.content().numberFormat(field)));
            }
        } else if (!(value.operation() instanceof Literal)) {
            formats.add(Optional.empty());
        }
    }
}
