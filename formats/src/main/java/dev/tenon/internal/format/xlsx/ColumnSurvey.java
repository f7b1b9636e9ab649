package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.survey.TypeSurvey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the cells of one column of a worksheet have in common. */
final class ColumnSurvey {
    private final List<String> nulls;
    private final TypeSurvey types = new TypeSurvey();
    private boolean hasBlanks;
    private boolean hasEmptyText;
    private boolean hasLeadingZeros;
    private boolean formatsDiffer;
    private @Nullable NumberFormat format;

    ColumnSurvey(List<String> nulls) {
        this.nulls = nulls;
    }

    void add(CellValue cell) {
        hasBlanks |= !cell.isFilled();
        if (cell.kind() == CellValue.FAULT || nulls.contains(cell.text())) {
            return;
        }
        if (cell.text().isEmpty()) {
            hasEmptyText |= cell.kind() == Kind.TEXT;
            return;
        }
        types.add(Value.of(cell.kind(), cell.kind() == Kind.TEXT ? "" : cell.text()));
        hasLeadingZeros |= cell.isZeroPadded();
        NumberFormat own = cell.format();
        if (own != null) {
            formatsDiffer = formatsDiffer || (format != null && !format.equals(own));
            format = own;
        }
    }

    boolean hasBlanks() {
        return hasBlanks;
    }

    DataType type() {
        DataType type = types.type(/* storedAsDoubles= */ true);
        return hasLeadingZeros || (hasEmptyText && !type.hasValues()) ? DataType.TEXT : type;
    }

    /** Null if the cells have several, since one of them would show another currency or unit on the rest. */
    @Nullable
    NumberFormat sharedFormat() {
        return formatsDiffer || NumberFormat.GENERAL.equals(format) ? null : format;
    }
}
