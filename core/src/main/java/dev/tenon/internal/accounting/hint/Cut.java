package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An expression that takes something off a key. Its pattern means the same to Java and to RE2. */
final class Cut {
    private final String before;
    private final String after;
    private final String pattern;
    private final boolean keepsGroup;

    /** What is taken off before this. */
    private final @Nullable Cut inner;

    private @Nullable Pattern compiled;

    private Cut(String before, String after, String pattern, boolean keepsGroup, @Nullable Cut inner) {
        this.inner = inner;
        this.before = before;
        this.after = after;
        this.pattern = pattern;
        this.keepsGroup = keepsGroup;
    }

    /** Replaces the first match with the pattern's group, or with nothing. */
    private static Cut replacing(String pattern, boolean keepsGroup, Match match) {
        // Sampled keys are trimmed and folded as their rule says, but an expression sees the values.
        boolean trims = match != Match.EXACT;
        String arguments =
                "," + literal(pattern) + (keepsGroup ? ",'\\1'" : ",''") + (match == Match.IGNORE_CASE ? ",'i')" : ")");
        return new Cut(
                "regexp_replace(" + (trims ? "trim(" : ""), (trims ? ")" : "") + arguments, pattern, keepsGroup, null);
    }

    static Cut ofAffixes(String prefix, String suffix, Match match) {
        String start = prefix.isEmpty() ? "" : "^" + escaped(prefix);
        String end = suffix.isEmpty() ? "" : escaped(suffix) + "$";
        boolean wraps = !prefix.isEmpty() && !suffix.isEmpty();
        return replacing(start + (wraps ? "(.*)" : "") + end, wraps, match);
    }

    /** Cuts at the first separator after those that the key itself has. */
    static Cut ofTail(char separator, int keptSeparators, Match match) {
        String mark = escaped(String.valueOf(separator));
        if (keptSeparators == 0) {
            return new Cut(
                    "split_part(",
                    "," + literal(String.valueOf(separator)) + ",1)",
                    mark + ".*",
                    /* keepsGroup= */ false,
                    null);
        }
        String piece = "[^" + mark + "]*";
        return replacing(
                "^((?:" + piece + mark + "){" + keptSeparators + "}" + piece + ")" + mark + ".*",
                /* keepsGroup= */ true,
                match);
    }

    /** Gives whole numbers one spelling, and leaves other text as it is. */
    static Cut ofZeros(Match match) {
        return replacing("^0*(\\d+?)(?:\\.0*)?$", /* keepsGroup= */ true, match);
    }

    /** Makes a blank key, whose row is kept as unmatched, of most text that a rule would refuse. */
    static Cut ofOtherText(Match rule) {
        return replacing(
                rule == Match.NUMBER ? "^\\D*$|.*[^-+.,\\d ].*" : "^\\D*$", /* keepsGroup= */ false, Match.EXACT);
    }

    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            escaped.append("\\.^$|?*+()[]{}".indexOf(character) >= 0 ? "\\" : "")
                    .append(character);
        }
        return escaped.toString();
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** The same, made on what another has left. */
    Cut after(@Nullable Cut first) {
        return new Cut(before, after, pattern, keepsGroup, first);
    }

    String around(String expression) {
        return before + (inner == null ? expression : inner.around(expression)) + after;
    }

    String apply(String text) {
        if (compiled == null) {
            compiled = Pattern.compile(pattern);
        }
        return compiled.matcher(inner == null ? text : inner.apply(text))
                .replaceFirst(keepsGroup ? "$1" : "")
                .strip();
    }
}
