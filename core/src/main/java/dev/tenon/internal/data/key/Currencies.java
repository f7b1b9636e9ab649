package dev.tenon.internal.data.key;

import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;

/** Finds a currency at either end of an amount: an ISO code, a sign as in {@code US$}, or a usual abbreviation. */
final class Currencies {
    private static final ByteSet NAMES = names();

    /** A sign may have the letters of a country before it, or after it as in Canada's French. */
    private static final int MAX_LETTERS_BY_SIGN = 3;

    private Currencies() {}

    private static ByteSet names() {
        List<String> names = new ArrayList<>(List.of(
                "kr", "kr.", "Kr", "Kr.", "zł", "Kč", "Ft", "Fr.", "Rs", "Rs.", "Rp", "R", "RM", "RMB", "lei", "円",
                "元"));
        for (Currency currency : Currency.getAvailableCurrencies()) {
            names.add(currency.getCurrencyCode());
            names.add(currency.getCurrencyCode().toLowerCase(Locale.ROOT));
        }
        return ByteSet.ofTexts(names);
    }

    /** In bytes; 0 if there is none. */
    static int lengthAtStart(byte[] bytes, int from, int to) {
        int end = from;
        while (end < to && isOfName(bytes[end]) && !startsMinusSign(bytes, end)) {
            end++;
        }
        // A point after a name may be the number's own.
        boolean ownsPoint = end > from && end < to && bytes[end] == '.' && NAMES.contains(bytes, from, end + 1);
        return ownsPoint ? end + 1 - from : isCurrency(bytes, from, end) ? end - from : 0;
    }

    static int lengthAtEnd(byte[] bytes, int from, int to) {
        int start = to > from && bytes[to - 1] == '.' ? to - 1 : to;
        while (start > from && isOfName(bytes[start - 1])) {
            start--;
        }
        return isCurrency(bytes, start, to) ? to - start : 0;
    }

    private static boolean isOfName(byte character) {
        return character < 0 || character == '$' || Character.isLetter(character);
    }

    private static boolean startsMinusSign(byte[] bytes, int at) {
        return bytes[at] == (byte) 0xE2 && CodePoints.at(bytes, at) == '−';
    }

    private static boolean isCurrency(byte[] bytes, int from, int to) {
        int signs = 0;
        int capitals = 0;
        for (int at = from; at < to; at += CodePoints.lengthAt(bytes, at)) {
            int character = CodePoints.at(bytes, at);
            if (character >= 'A' && character <= 'Z') {
                capitals++;
            } else if (Character.getType(character) == Character.CURRENCY_SYMBOL && character != '¢') {
                signs++;
            } else {
                return NAMES.contains(bytes, from, to);
            }
        }
        return (signs == 1 && capitals <= MAX_LETTERS_BY_SIGN) || NAMES.contains(bytes, from, to);
    }
}
