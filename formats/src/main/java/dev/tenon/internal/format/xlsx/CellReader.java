package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.format.survey.NumberShape;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.words.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Spells the cells of one workbook. */
final class CellReader {
    private static final MathContext SHOWN_DIGITS = new MathContext(NumberShape.SAFE_DIGITS, RoundingMode.HALF_UP);
    /** Up to here a double holds every whole number, so none of its digits is noise. */
    private static final BigDecimal MAX_EXACT_WHOLE = BigDecimal.valueOf(1L << 53);
    /** Past any double. Without a limit, a few bytes could spell a billion zeros. */
    private static final int MAX_SCALE = 400;

    private final boolean from1904;
    private final Map<Integer, NumberStyle> styleOfFormat = new HashMap<>();

    CellReader(boolean from1904) {
        this.from1904 = from1904;
    }

    CellValue read(@Nullable Cell cell) {
        if (cell == null) {
            return CellValue.EMPTY;
        }
        try {
            return valueOf(cell);
        } catch (BadRowException e) {
            return new CellValue(CellValue.FAULT, "in cell " + cell.getAddress() + ", " + e.reason());
        }
    }

    private CellValue valueOf(Cell cell) {
        Object value = cell.getValue();
        boolean isIsoDate = SimplerXml.ISO_DATE.equals(cell.getFormula());
        if (value instanceof BigDecimal number) {
            CellValue moment = Serials.read(number.doubleValue(), styleOf(cell), from1904);
            return moment != null ? moment : new CellValue(Kind.NUMBER, plain(number, cell.getRawValue()));
        }
        if (value instanceof Boolean truth) {
            return new CellValue(Kind.BOOLEAN, truth.toString());
        }
        if (value instanceof String text) {
            return isIsoDate ? isoDate(text, styleOf(cell)) : new CellValue(Kind.TEXT, Escapes.decode(text));
        }
        if (cell.getFormula() != null && !isIsoDate) {
            throw new BadRowException(
                    "the formula has no saved value. Open the workbook in a spreadsheet program and save it");
        }
        return cell.getType() == CellType.FORMULA && !isIsoDate ? new CellValue(Kind.TEXT, "") : CellValue.EMPTY;
    }

    private NumberStyle styleOf(Cell cell) {
        Integer format = cell.getDataFormatId();
        return format == null
                ? NumberStyle.NUMBER
                : styleOfFormat.computeIfAbsent(format, id -> NumberStyle.of(id, cell.getDataFormatString()));
    }

    private static String plain(BigDecimal number, String stored) {
        if (Math.abs((long) number.scale()) > MAX_SCALE || number.precision() > MAX_SCALE) {
            throw new BadRowException(Words.quoted(stored) + " is past the numbers that a workbook can hold");
        }
        // Programs other than Excel store long ids in full, and mean every digit.
        if (number.scale() == 0 && stored.indexOf('.') < 0) {
            return number.toString();
        }
        BigDecimal exact = number.stripTrailingZeros();
        boolean isExactWhole = exact.scale() <= 0 && exact.abs().compareTo(MAX_EXACT_WHOLE) <= 0;
        return (isExactWhole ? exact : exact.round(SHOWN_DIGITS).stripTrailingZeros()).toPlainString();
    }

    /** Some programs add a Z, though a workbook has no time zones. */
    private static CellValue isoDate(String stored, NumberStyle style) {
        String iso = stored.replaceAll("^T|Z$", "");
        try {
            return new CellValue(
                    Kind.TEMPORAL,
                    switch (TypeSurvey.temporalBase(iso)) {
                        case DATE -> LocalDate.parse(iso).toString();
                        case TIME -> DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.parse(iso));
                        default -> {
                            LocalDateTime moment = LocalDateTime.parse(iso);
                            boolean isDay = style == NumberStyle.DATE
                                    && moment.toLocalTime().equals(LocalTime.MIDNIGHT);
                            yield (isDay ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                                    .format(moment);
                        }
                    });
        } catch (DateTimeParseException e) {
            return new CellValue(Kind.TEXT, stored);
        }
    }
}
