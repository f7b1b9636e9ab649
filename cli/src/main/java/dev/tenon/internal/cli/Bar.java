package dev.tenon.internal.cli;

import dev.tenon.internal.words.Words;
import java.util.Locale;

/**
 * One bar of the report, or one part of a bar.
 *
 * @param fullRows the rows of a bar that takes the whole width
 */
record Bar(String style, String label, long rows, long fullRows) {
    boolean any() {
        return rows > 0;
    }

    String count() {
        return Words.number(rows);
    }

    String percent() {
        return Words.percent(rows, fullRows);
    }

    String width() {
        return String.format(Locale.ROOT, "%.2f", 100.0 * rows / fullRows);
    }
}
