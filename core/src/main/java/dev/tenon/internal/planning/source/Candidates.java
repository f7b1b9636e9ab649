package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.text.Dialect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The top of a file as each possible delimiter would split it. */
final class Candidates {
    /** For a table of one column, which is never split. */
    static final String NO_DELIMITER = "";

    static final String TAB = "\t";

    /** A colon is too common in data to be taken without a header's word for it. */
    static final List<String> ALL_BUT_COLON = List.of(",", TAB, ";", "|", Dialect.HIVE_DELIMITER, "::");

    private final TextHead head;
    private final TextHead.Position start;
    private final Dialects dialects;
    private final String topText;

    Candidates(TextHead head, TextHead.Position start, Dialects dialects) {
        this.head = head;
        this.start = start;
        this.dialects = dialects;
        this.topText = head.topText(start);
    }

    TextHead.Sample sample(String delimiter, @Nullable FieldCount kept, int rows) {
        return head.sample(start, dialects.with(delimiter), kept, rows);
    }

    boolean occurs(String delimiter) {
        return topText.contains(delimiter) && !dialects.isQuote(delimiter);
    }

    List<String> occurring(List<String> delimiters) {
        List<String> found = new ArrayList<>();
        for (String delimiter : delimiters) {
            if (occurs(delimiter)) {
                found.add(delimiter);
            }
        }
        return found;
    }

    boolean occursOutsideQuotes(String delimiter) {
        int quote = dialects.with(delimiter).quote();
        boolean quoted = false;
        for (int at = 0; at < topText.length(); at++) {
            quoted ^= topText.charAt(at) == quote;
            if (!quoted && topText.startsWith(delimiter, at)) {
                return true;
            }
        }
        return false;
    }

    /** The delimiter that splits some row the most. */
    String likeliest() {
        String best = NO_DELIMITER;
        int mostCells = 1;
        for (String delimiter : occurring(ALL_BUT_COLON)) {
            TextHead.Sample sample = sample(delimiter, null, HeaderRules.HEADER_ROWS);
            int cells = sample.startsWithFault() ? 2 : 0;
            for (SampleRow row : sample.rows()) {
                cells = Math.max(cells, row.filledCells());
            }
            if (cells > mostCells) {
                mostCells = cells;
                best = delimiter;
            }
        }
        return best;
    }
}
