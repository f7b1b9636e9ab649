package dev.tenon.internal.words;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The pieces of messages. It avoids {@code String.format}, which is slow to load and follows the locale. */
public final class Words {
    private static final int EXCERPT_CHARACTERS = 80;
    private static final int LISTED_NAMES = 40;

    private Words() {}

    /** 1,204,331. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** An estimate, to two significant digits. */
    public static long roughly(double value) {
        double unit = Math.pow(10, Math.max(0, Math.floor(Math.log10(value)) - 1));
        return (long) (Math.rint(value / unit) * unit);
    }

    /** "1 row", "2 rows". */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** A share to one decimal place, which reads 100% only if it is all, and 0% only if it is none. */
    public static String percent(long part, long whole) {
        if (part == 0 || part == whole) {
            return part == 0 ? "0%" : "100%";
        }
        long tenths = Math.max(1, Math.min(999, Math.round(1000.0 * part / whole)));
        return tenths / 10 + "." + tenths % 10 + "%";
    }

    /** 512 B, 8 MiB, 1.5 GiB. */
    public static String bytes(long count) {
        int unit = Math.min(4, (63 - Long.numberOfLeadingZeros(Math.max(1, count))) / 10);
        long tenths = Math.round(count * 10.0 / (1L << (10 * unit)));
        String amount = tenths % 10 == 0 || tenths >= 1000 ? "" + (tenths + 5) / 10 : tenths / 10 + "." + tenths % 10;
        return amount + " " + List.of("B", "KiB", "MiB", "GiB", "TiB").get(unit);
    }

    /** The start of a user's text, in quotes and safe to print. */
    public static String quoted(String text) {
        return "\"" + excerpt(text) + "\"";
    }

    private static String excerpt(String text) {
        boolean tooLong = text.codePointCount(0, text.length()) > EXCERPT_CHARACTERS;
        return printable(tooLong ? text.substring(0, text.offsetByCodePoints(0, EXCERPT_CHARACTERS)) + "..." : text);
    }

    /** Escapes whatever could move a terminal's cursor or reorder its text. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            int shortEscape = "\t\n\r".indexOf(character);
            if (shortEscape >= 0) {
                safe.append('\\').append("tnr".charAt(shortEscape));
            } else if (Character.isISOControl(character) || changesLayout(character)) {
                safe.append("\\u").append(Integer.toHexString(0x10000 | character), 1, 5);
            } else {
                safe.append(character);
            }
        }
        return safe.toString();
    }

    /** Line and paragraph separators, and the overrides and isolates of bidirectional text. */
    private static boolean changesLayout(char character) {
        return (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    }

    /** Names between commas, cut short if there are very many. */
    public static String list(List<String> names) {
        String shown = names.stream().limit(LISTED_NAMES).map(Words::excerpt).collect(Collectors.joining(", "));
        return names.size() > LISTED_NAMES ? shown + " and " + number(names.size() - LISTED_NAMES) + " more" : shown;
    }

    /** A constant as the command line spells it: {@code ignore-case}. */
    public static String option(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** One argument that a POSIX shell passes on unchanged. */
    public static String shellWord(String text) {
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (!Character.isLetterOrDigit(character) && "_-+=/.,:@%".indexOf(character) < 0) {
                return "'" + text.replace("'", "'\\''") + "'";
            }
        }
        return text.isEmpty() ? "''" : text;
    }
}
