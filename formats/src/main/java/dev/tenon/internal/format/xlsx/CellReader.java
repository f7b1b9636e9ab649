package dev.tenon.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.type.Doubles;
import dev.tenon.internal.format.survey.NumberShape;
import dev.tenon.internal.format.survey.TypeSurvey;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells the cells of one workbook. */
final class CellReader {
    /** Past any double. Without a limit, a few bytes could spell a billion zeros. */
    private static final int MAX_SCALE = 400;

    private static final Set<String> TYPES = Set.of("", "n", "s", "b", "e", "d");

    private final SharedStrings sharedStrings;
    private final Styles styles;
    private final boolean from1904;
    private final Doubles doubles = new Doubles(Double.SIZE);
    private final Block shortest = new Block();

    CellReader(SharedStrings sharedStrings, Styles styles, boolean from1904) {
        this.sharedStrings = sharedStrings;
        this.styles = styles;
        this.from1904 = from1904;
    }

    /** Takes a cell's type, value and style as they are stored. */
    CellValue read(String type, @Nullable String stored, int style) throws IOException {
        if (type.equals("str") || type.equals("inlineStr")) {
            return stored == null ? CellValue.EMPTY : text(stored, style);
        }
        String text = stored == null ? "" : stored.strip();
        if (text.isEmpty() && TYPES.contains(type)) {
            return CellValue.EMPTY;
        }
        return switch (type) {
            case "", "n" -> number(text, styles.formatOf(style));
            case "s" -> text(sharedStrings.get(XmlPart.count(text)), style);
            case "b" -> new CellValue(Kind.BOOLEAN, Boolean.toString(XmlPart.isTrue(text)));
            case "e" -> new CellValue(Kind.TEXT, text);
            case "d" -> isoDate(text, styles.formatOf(style).otherwise());
            default -> throw XmlPart.damaged("a cell has the unknown type " + Words.quoted(type));
        };
    }

    private CellValue text(String stored, int style) {
        boolean isMarked =
                NumberFormat.TEXT.builtInId() == styles.formatOf(style).builtInId();
        return new CellValue(Kind.TEXT, Escapes.decode(stored), isMarked ? NumberFormat.TEXT : null);
    }

    private CellValue number(String stored, NumberFormat format) throws IOException {
        BigDecimal number;
        try {
            number = stored.length() > MAX_SCALE ? null : new BigDecimal(stored);
        } catch (NumberFormatException e) {
            throw XmlPart.damaged(Words.quoted(stored) + " is no number");
        }
        double value =
                number == null || Math.abs((long) number.scale()) > MAX_SCALE ? Double.NaN : Double.parseDouble(stored);
        if (number == null || !Double.isFinite(value)) {
            throw new BadRowException(Words.quoted(stored) + " is past the numbers that a workbook can hold");
        }
        CellValue moment = Serials.read(value, format.styleOf(value), from1904);
        if (moment != null) {
            return new CellValue(moment.kind(), moment.text(), format);
        }
        Zeros zeros = format.zeros();
        String text = zeros == null ? plain(number, value, stored) : zeros.pad(plain(number, value, stored));
        return new CellValue(Zeros.leadWithZero(text) ? Kind.TEXT : Kind.NUMBER, text, format);
    }

    /** The fewest digits that tell the cell's double from every other: Excel stores 2.3 as 2.2999999999999998. */
    private String plain(BigDecimal number, double value, String stored) {
        BigDecimal exact = number.stripTrailingZeros();
        // Programs other than Excel store long ids in full, and mean every digit.
        boolean isWholeInFull = exact.scale() <= 0 && stored.indexOf('E') < 0 && stored.indexOf('e') < 0;
        if (isWholeInFull || exact.precision() <= NumberShape.SAFE_DIGITS) {
            return exact.toPlainString();
        }
        shortest.clear();
        doubles.append(value, shortest);
        return new BigDecimal(new String(shortest.bytes(), 0, shortest.length(), UTF_8)).toPlainString();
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
