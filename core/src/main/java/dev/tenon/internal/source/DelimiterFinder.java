package dev.tenon.internal.source;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.header.HeaderRules;
import dev.tenon.internal.header.SampleRow;
import dev.tenon.internal.request.FieldCount;
import dev.tenon.internal.text.Dialect;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a file's delimiter: by the header that holds the keys or, failing that, by the widths of its rows. */
final class DelimiterFinder {
    /** For a table of one column, which is never split. */
    static final String NO_DELIMITER = "";

    private static final String TAB = "\t";
    private static final List<String> BY_HEADER = List.of(",", TAB, ";", "|", Dialect.HIVE_DELIMITER, "::", ":");
    /** Data rarely holds these, so one in every row is proof enough. */
    private static final List<String> IF_IN_EVERY_ROW = List.of(Dialect.HIVE_DELIMITER, TAB);

    private static final List<String> BY_WIDTH = List.of(",", ";", "|", "::");

    private final String file;
    private final TextHead head;
    private final TextHead.Position start;
    private final Dialects dialects;
    private final @Nullable FieldCount fieldCount;
    private final String topText;

    DelimiterFinder(
            String file, TextHead head, TextHead.Position start, Dialects dialects, @Nullable FieldCount fieldCount) {
        this.file = file;
        this.head = head;
        this.start = start;
        this.dialects = dialects;
        this.fieldCount = fieldCount;
        this.topText = head.roughText(start, HeaderRules.HEADER_ROWS);
    }

    /** The delimiter under which the fullest row holds the keys, or null if no row does. */
    @Nullable
    String byHeader(HeaderRules rules) {
        String best = null;
        SampleRow bestHeader = null;
        List<SampleRow> bestRows = List.of();
        for (String delimiter : occurring(BY_HEADER, NO_DELIMITER)) {
            if (delimiter.equals(NO_DELIMITER) && bestHeader != null) {
                break;
            }
            List<SampleRow> rows =
                    sample(delimiter, fieldCount, HeaderRules.HEADER_ROWS).rows();
            int index = rules.rowHoldingKeys(rows);
            SampleRow header = index < 0 ? null : rows.get(index);
            if (header != null && (bestHeader == null || beats(header, rows, bestHeader, bestRows))) {
                best = delimiter;
                bestHeader = header;
                bestRows = rows;
            }
        }
        return bestHeader != null && bestHeader.cells().size() == 1 ? NO_DELIMITER : best;
    }

    private static boolean beats(SampleRow header, List<SampleRow> rows, SampleRow rival, List<SampleRow> rivalRows) {
        if (isDataUnder(header, rival, rivalRows) || isDataUnder(rival, header, rows)) {
            return header.line() < rival.line();
        }
        int fuller = header.filledCells() - rival.filledCells();
        return fuller != 0 ? fuller > 0 : header.line() < rival.line();
    }

    /** Whether a row that holds a key's name only by chance is, under another delimiter, an ordinary row of data. */
    private static boolean isDataUnder(SampleRow suspect, SampleRow header, List<SampleRow> rows) {
        for (SampleRow row : rows) {
            if (row.line() == suspect.line() && row.line() > header.line()) {
                return header.filledCells() > 1
                        && row.cells().size() == header.cells().size();
            }
        }
        return false;
    }

    /** For the message about a missing key: the delimiter that splits some row the most. */
    String likeliest() {
        String best = NO_DELIMITER;
        int mostCells = 1;
        for (String delimiter : occurring(BY_HEADER.subList(0, BY_HEADER.size() - 1))) {
            TextHead.Sample sample = sample(delimiter, null, HeaderRules.HEADER_ROWS);
            int cells = sample.rows().isEmpty() ? 2 : 0;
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

    /** @param sibling the delimiter of the folder's first file, which settles a doubt */
    String byWidths(@Nullable String sibling) {
        if (sibling != null && topText.contains(sibling)) {
            return sibling;
        }
        for (String delimiter : occurring(IF_IN_EVERY_ROW)) {
            List<SampleRow> rows =
                    sample(delimiter, null, HeaderRules.SAMPLE_ROWS).rows();
            if (rows.stream().allMatch(row -> row.cells().size() > 1)) {
                return delimiter;
            }
        }
        List<String> best = new ArrayList<>();
        int bestRows = 0;
        for (String delimiter : occurring(BY_WIDTH)) {
            int rows = regularRows(sample(delimiter, null, HeaderRules.SAMPLE_ROWS));
            if (rows > bestRows) {
                bestRows = rows;
                best.clear();
            }
            if (rows == bestRows && rows > 0) {
                best.add(delimiter);
            }
        }
        if (best.size() > 1) {
            throw new UsageException(file + " splits evenly at both " + Words.quoted(best.get(0)) + " and "
                    + Words.quoted(best.get(1)) + ". Say which it is with --delimiter");
        }
        return best.isEmpty() ? NO_DELIMITER : best.get(0);
    }

    /** The rows of the commonest width above one, if they are more than half; else 0. */
    private int regularRows(TextHead.Sample sample) {
        DataException fault = sample.firstFault();
        if (sample.rows().isEmpty()
                && fault != null
                && String.valueOf(fault.getMessage()).contains("limit")) {
            throw fault;
        }
        Map<Integer, Integer> rowsByWidth = new HashMap<>();
        int most = 0;
        for (SampleRow row : sample.rows()) {
            int width = row.cells().size();
            if (width > 1) {
                // A file that mixes kinds of record has no one width.
                most = Math.max(most, rowsByWidth.merge(fieldCount == null ? width : 0, 1, Integer::sum));
            }
        }
        return 2 * most > sample.rows().size() + sample.malformedRows() ? most : 0;
    }

    private TextHead.Sample sample(String delimiter, @Nullable FieldCount kept, int rows) {
        return head.sample(start, dialects.with(delimiter), kept, rows);
    }

    private List<String> occurring(List<String> delimiters, String... always) {
        List<String> found = new ArrayList<>();
        for (String delimiter : delimiters) {
            if (topText.contains(delimiter)) {
                found.add(delimiter);
            }
        }
        found.addAll(List.of(always));
        return found;
    }
}
