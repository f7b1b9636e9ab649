package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.format.survey.NumberShape;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A format of plain zeros, such as {@code 00000} or {@code 0.00}: the least digits before and after the point. */
record Zeros(int whole, int decimals) implements Serializable {
    /** Colours, locales and blanks the width of a character change no digit. */
    private static final Pattern TRIMMINGS = Pattern.compile("\\[(?:\\p{Alpha}+ ?\\d*|\\$-\\p{XDigit}+)]|_.");

    private static final Pattern PLAIN = Pattern.compile("(0{1,30})(?:\\.(0{1,30}))?");
    private static final MathContext SHOWN_DIGITS = new MathContext(NumberShape.SAFE_DIGITS);

    /** With more, what follows the last of them could be data and not the noise of arithmetic. */
    private static final int MOST_DIGITS_BEFORE_NOISE = 11;

    /** Null for any other format. */
    static @Nullable Zeros ofCode(String code) {
        Matcher plain = PLAIN.matcher(TRIMMINGS.matcher(code).replaceAll("").split(";", -1)[0]);
        return plain.matches()
                ? new Zeros(
                        plain.group(1).length(),
                        plain.group(2) == null ? 0 : plain.group(2).length())
                : null;
    }

    /** Adds the zeros that the sheet shows to a plain number, and never rounds it. */
    String pad(String plain) {
        if (whole == 1 && decimals == 0) {
            return plain;
        }
        BigDecimal number = new BigDecimal(plain);
        if (number.scale() > decimals) {
            BigDecimal shown = number.round(SHOWN_DIGITS).stripTrailingZeros();
            boolean isNoise = shown.scale() <= decimals
                    && shown.precision() - shown.scale() + decimals <= MOST_DIGITS_BEFORE_NOISE;
            number = isNoise ? shown : number;
        }
        String digits =
                number.abs().setScale(Math.max(number.scale(), decimals)).toPlainString();
        int point = digits.indexOf('.') < 0 ? digits.length() : digits.indexOf('.');
        return (number.signum() < 0 ? "-" : "") + "0".repeat(Math.max(0, whole - point)) + digits;
    }

    /** Whether the text is how this format shows some number that a cell holds exactly. */
    boolean shows(String text) {
        if (!text.matches("-?\\d{1,30}" + (decimals == 0 ? "" : "\\.\\d{" + decimals + "}"))) {
            return false;
        }
        BigDecimal number = new BigDecimal(text);
        return number.precision() <= NumberShape.SAFE_DIGITS
                && pad(number.toPlainString()).equals(text);
    }

    /** Whether a padded number has a zero that it would lose as a number. */
    static boolean leadWithZero(String padded) {
        int start = padded.startsWith("-") ? 1 : 0;
        return padded.length() > start + 1 && padded.charAt(start) == '0' && padded.charAt(start + 1) != '.';
    }
}
