package dev.tenon.internal.cli;

import dev.tenon.UsageException;
import dev.tenon.internal.words.Words;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that one option was given, read as what the option takes. */
record OptionValue(Option option, String text) {
    UsageException invalid(String expected) {
        return new UsageException(option.longName() + " takes " + expected + ", not " + Words.quoted(text));
    }

    /** One of the option's choices, in lower case. */
    String choice() {
        List<String> choices = option.choices();
        String word = text.toLowerCase(Locale.ROOT);
        if (!choices.contains(word)) {
            int last = choices.size() - 1;
            throw invalid(String.join(", ", choices.subList(0, last)) + " or " + choices.get(last));
        }
        return word;
    }

    <T extends Enum<T>> T choice(Class<T> type) {
        return Enum.valueOf(type, choice().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    boolean isYes() {
        return choice().equals("yes");
    }

    long longCount() {
        try {
            return Long.parseLong(text.replace("_", ""));
        } catch (NumberFormatException e) {
            throw invalid("a whole number");
        }
    }

    int count() {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, longCount()));
    }

    double score() {
        if (!text.matches("\\d+\\.?\\d*|\\.\\d+")) {
            throw invalid("a number from 0 to 1, such as 0.8");
        }
        return Double.parseDouble(text);
    }

    char character() {
        if (!text.equals("\\\\") && text.length() != 1) {
            throw invalid(
                    option == Option.QUOTE || option == Option.OUT_QUOTE ? "one character, or none" : "one character");
        }
        return text.charAt(0);
    }

    /** With the escapes that a shell makes hard to type: {@code \t}, {@code \001}, {@code \x01} and their kin. */
    String delimiter() {
        if (text.indexOf('\\') < 0) {
            return text.equals("tab") ? "\t" : text;
        }
        return Pattern.compile("\\\\(t|\\\\|[0-7]{1,3}|x\\p{XDigit}{2}|u\\p{XDigit}{4})")
                .matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(String.valueOf(unescape(escape.group(1)))));
    }

    private static char unescape(String escape) {
        return switch (escape.charAt(0)) {
            case 't' -> '\t';
            case '\\' -> '\\';
            case 'x', 'u' -> (char) Integer.parseInt(escape.substring(1), 16);
            default -> (char) Integer.parseInt(escape, 8);
        };
    }

    Charset charset() {
        try {
            return Charset.forName(text.equalsIgnoreCase("utf-8-bom") ? "UTF-8" : text);
        } catch (IllegalArgumentException e) {
            throw invalid("the name of a charset, such as UTF-8, windows-1252 or GBK");
        }
    }

    /** The two sides of {@code NAME=VALUE}. */
    record Pair(String name, String value) {}

    Pair pair() {
        int equals = text.indexOf('=');
        if (equals <= 0) {
            throw invalid(option.label);
        }
        return new Pair(text.substring(0, equals), text.substring(equals + 1));
    }

    OptionValue with(String part) {
        return new OptionValue(option, part);
    }

    ZoneId zone() {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            throw invalid("a zone such as Europe/Berlin, UTC or +02:00");
        }
    }
}
