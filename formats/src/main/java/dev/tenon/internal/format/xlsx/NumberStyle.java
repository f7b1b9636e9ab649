package dev.tenon.internal.format.xlsx;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a cell's format says its number is. Nothing else in a workbook tells a date from a count. */
enum NumberStyle {
    NUMBER,
    DATE,
    TIME,
    DATE_TIME,
    /** Hours that go on past 24. */
    DURATION;

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|general|g/\\p{L}+|am/pm|a/p|e[+-]");
    private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");
    private static final Pattern BRACKETS = Pattern.compile("\\[[^]]*]");

    /** Formats that a workbook need not spell out go by their number; those from 27 up are East Asian and Thai. */
    static NumberStyle ofBuiltIn(int id) {
        return switch (id) {
            case 14, 15, 16, 17 -> DATE;
            case 18, 19, 20, 21, 45, 47 -> TIME;
            case 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 34, 35, 71, 72, 73, 74, 81 -> DATE;
            case 32, 33, 75, 76, 78, 80 -> TIME;
            case 22, 77 -> DATE_TIME;
            case 46, 79 -> DURATION;
            default -> NUMBER;
        };
    }

    static String withoutLiterals(String code) {
        return LITERALS.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Takes one section of a format, {@link #withoutLiterals}. */
    static NumberStyle ofSection(String bare) {
        if (ELAPSED.matcher(bare).find()) {
            return DURATION;
        }
        String letters = BRACKETS.matcher(bare).replaceAll("");
        // Fractions of a second are the only digits that a date's format has.
        if (letters.replaceAll("s[.,]0+", "s").matches("(?s).*[0#?].*")) {
            return NUMBER;
        }
        boolean hasTime = letters.contains("h") || letters.contains("s");
        boolean hasDate = letters.contains("y") || letters.contains("d") || (!hasTime && letters.contains("m"));
        if (hasDate) {
            return hasTime ? DATE_TIME : DATE;
        }
        return hasTime ? TIME : NUMBER;
    }
}
