package dev.tenon.internal.format.xlsx;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.Display;
import dev.tenon.internal.format.spool.Spellings;
import dev.tenon.internal.format.survey.NumberShape;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.words.DisplayWidth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One column of a worksheet that is being written. It surveys all its values, and then stores each so that it shows as it
 * is spelled, or as it did in the workbook that it came from. What a cell cannot hold exactly is text.
 */
final class WrittenColumn {
    private static final int LEAST_WIDTH = 8;
    private static final int MOST_WIDTH = 60;

    /** Bold letters, and the filter's button. */
    private static final int HEADER_MARGIN = 5;

    /** Past this, a cell with no format shows an exponent. */
    private static final int MOST_GENERAL_CHARACTERS = 11;

    private static final List<NumberFormat> FORMAT_OF_SCALE = IntStream.rangeClosed(0, Spellings.MOST_DECIMALS)
            .mapToObj(scale -> NumberFormat.ofCode(scale == 0 ? "0" : "0." + "0".repeat(scale)))
            .toList();

    private final Column column;
    private final @Nullable NumberFormat kept;
    private final NumberFormat textFormat;
    private final Spellings spellings;
    private final NumberShape shape = new NumberShape();
    private final Map<String, NumberFormat> momentFormats = new HashMap<>();
    private final int headerWidth;
    private int widest;

    /** While every value is text that the kept format shows a number as, such as 02134. */
    private @Nullable Zeros padding;

    WrittenColumn(Column column, boolean hasHeader) {
        this.column = column;
        NumberFormat given = column.display().numberFormat() instanceof NumberFormat format ? format : null;
        boolean staysText = column.display().typing() == Display.Typing.TEXT || NumberFormat.TEXT.equals(given);
        Display.Typing typing =
                staysText ? Display.Typing.TEXT : column.display().typing();
        kept = staysText ? null : given;
        textFormat = staysText ? NumberFormat.TEXT : NumberFormat.GENERAL;
        spellings = new Spellings(typing);
        padding = kept != null && typing.isAuto() ? kept.zeros() : null;
        headerWidth = hasHeader ? DisplayWidth.of(column.name()) + HEADER_MARGIN : 0;
    }

    String name() {
        return column.name();
    }

    void survey(Value value) {
        if (value.isNull() || value.length() == 0) {
            return;
        }
        spellings.add(value);
        if (padding != null && !padding.shows(value.text())) {
            padding = null;
        }
        if (value.length() > widest && widest < MOST_WIDTH) {
            widest = Math.max(widest, DisplayWidth.of(value.text()));
        }
    }

    /** In characters. A number or date that does not fit shows as ####. */
    int width() {
        int shown = widest;
        if (kept != null && kept.zeros() == null) {
            String code = kept.code().replaceAll("\\[\\$?-[^]]*]|[\\\\\"]", "").split(";", -1)[0];
            // Room for thousands separators, signs and decimals, or for the names of months and days.
            shown = kept.otherwise() == NumberStyle.NUMBER
                    ? widest + widest / 3 + Math.max(5, code.length() - 3)
                    : Math.max(widest, code.length() + (code.matches("(?i).*(mmmm|dddd).*") ? 10 : 1));
        }
        return Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, Math.max(headerWidth, shown + shown / 8 + 2)));
    }

    /** Whether its cells are numbers or dates, which a spreadsheet sets against the right edge. */
    boolean isSetRight() {
        return (padding != null && widest > 0)
                || spellings.areNumbers()
                || spellings.areMomentsFrom(Serials.EARLIEST)
                || column.type().isNumber()
                || List.of(Base.DATE, Base.TIME, Base.TIMESTAMP)
                        .contains(column.type().base());
    }

    void write(Value value, CellWriter cell) {
        if (value.isNull()) {
            cell.empty();
            return;
        }
        String text = value.text();
        boolean isNumber = padding != null || spellings.areNumbers();
        if (isNumber || spellings.areMomentsFrom(Serials.EARLIEST)) {
            if (text.isEmpty()) {
                cell.empty();
            } else {
                writeRetyped(value, text, isNumber, cell);
            }
            return;
        }
        switch (value.kind()) {
            case Kind.NUMBER -> writeNumber(value, text, cell);
            case Kind.BOOLEAN -> cell.truth(text.equals("true"));
            case Kind.TEMPORAL -> writeTemporal(text, cell);
            default -> cell.text(text, textFormat);
        }
    }

    private void writeRetyped(Value value, String text, boolean isNumber, CellWriter cell) {
        if (isNumber) {
            cell.number(Double.parseDouble(text), padding != null ? requireNonNull(kept) : formatAsSpelled(value));
        } else {
            cell.number(Serials.daysTo(requireNonNull(Spellings.momentOf(text))), momentFormat(text));
        }
    }

    /** A cell is a double, so it holds one with all 17 digits, though a spreadsheet shows 15. */
    private void writeNumber(Value value, String text, CellWriter cell) {
        shape.measure(value);
        boolean isDouble = column.type().base() == Base.DOUBLE;
        if (shape.isFinite() && (isDouble ? shape.fitsDouble(value) : shape.isShort())) {
            double number = Double.parseDouble(text);
            boolean keeps = kept != null && kept.styleOf(number) == NumberStyle.NUMBER;
            cell.number(number, keeps ? requireNonNull(kept) : formatAsSpelled(value));
        } else {
            cell.text(text, textFormat);
        }
    }

    private static NumberFormat formatAsSpelled(Value number) {
        int scale = Spellings.scaleOf(number);
        boolean isWholeAndShort = scale == 0 && number.length() <= MOST_GENERAL_CHARACTERS;
        return scale < 0 || isWholeAndShort ? NumberFormat.GENERAL : FORMAT_OF_SCALE.get(scale);
    }

    private void writeTemporal(String iso, CellWriter cell) {
        Double serial = Serials.write(iso, TypeSurvey.temporalBase(iso));
        if (serial == null) {
            cell.text(iso, textFormat);
        } else if (kept != null && kept.styleOf(serial) != NumberStyle.NUMBER) {
            cell.number(serial, kept);
        } else {
            cell.number(serial, momentFormat(iso.replace('T', ' ')));
        }
    }

    /** The format that has a letter wherever this date or time has a digit. */
    private NumberFormat momentFormat(String spelled) {
        String full = spelled.charAt(2) == ':'
                ? "hh:mm:ss.000"
                : spelled.indexOf('T') < 0 ? "yyyy-mm-dd hh:mm:ss.000" : "yyyy-mm-ddThh:mm:ss.000";
        return momentFormats.computeIfAbsent(
                full.substring(0, Math.min(full.length(), spelled.length())),
                code -> NumberFormat.ofCode(code.replace("T", "\"T\"")));
    }
}
