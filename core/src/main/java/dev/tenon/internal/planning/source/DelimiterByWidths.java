package dev.tenon.internal.planning.source;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a file's delimiter by the widths of its rows, where no key's name leads to a header. */
final class DelimiterByWidths {
    /** Data rarely holds these, so one in every row is proof enough. */
    private static final List<String> IF_IN_EVERY_ROW = List.of(Dialect.HIVE_DELIMITER, Candidates.TAB);

    private static final List<String> BY_WIDTH = List.of(",", ";", "|", "::");

    private final String file;
    private final Candidates candidates;
    private final ReadOptions options;
    private final HeaderRules rules;

    DelimiterByWidths(String file, Candidates candidates, ReadOptions options, HeaderRules rules) {
        this.file = file;
        this.candidates = candidates;
        this.options = options;
        this.rules = rules;
    }

    /** Whether the options say that rows have more than one field. */
    static boolean isNeeded(ReadOptions options) {
        return (options.names != null && options.names.size() > 1)
                || (options.fieldCount != null && options.fieldCount.least() > 1);
    }

    /** @param sibling the delimiter of the folder's first file, which settles a doubt */
    String find(@Nullable String sibling, boolean isCalledCsv) {
        if (sibling != null && candidates.occurs(sibling)) {
            return sibling;
        }
        for (String delimiter : candidates.occurring(IF_IN_EVERY_ROW)) {
            if (candidates.occursOutsideQuotes(delimiter)
                    && splitsAll(sample(delimiter).rows())) {
                return delimiter;
            }
        }
        String regular = mostRegular();
        if (regular != null) {
            return regular;
        }
        return sibling != null ? sibling : isNeeded(options) ? candidates.likeliest() : ofUnevenRows(isCalledCsv);
    }

    private @Nullable String mostRegular() {
        List<String> best = new ArrayList<>();
        int bestRows = 0;
        for (String delimiter : candidates.occurring(BY_WIDTH)) {
            int rows = regularRows(sample(delimiter));
            if (rows > bestRows) {
                bestRows = rows;
                best.clear();
            }
            if (rows == bestRows && rows > 0) {
                best.add(delimiter);
            }
        }
        if (best.size() > 1) {
            throw new UsageException(
                    file + " splits evenly at both " + Words.quoted(best.get(0)) + " and " + Words.quoted(best.get(1))
                            + ". Say which it is with " + options.advice.option("--delimiter", best.get(0)) + " or "
                            + options.advice.option("--delimiter", best.get(1)));
        }
        return best.isEmpty() ? null : best.get(0);
    }

    /** The rows of the commonest width above one, if they are more than half; else 0. */
    private int regularRows(TextHead.Sample sample) {
        Map<Integer, Integer> rowsByWidth = new HashMap<>();
        int most = 0;
        for (SampleRow row : sample.rows()) {
            int width = row.cells().size();
            if (width > 1) {
                // A file that mixes kinds of record has no one width.
                most = Math.max(most, rowsByWidth.merge(options.fieldCount == null ? width : 0, 1, Integer::sum));
            }
        }
        return 2 * most > sample.rows().size() + sample.malformedRows() ? most : 0;
    }

    /** Reading as one column would hide a first row that cannot be read, or a CSV file's short rows. */
    private String ofUnevenRows(boolean isCalledCsv) {
        for (String delimiter : candidates.occurring(BY_WIDTH)) {
            TextHead.Sample sample = sample(delimiter);
            List<SampleRow> rows = sample.rows();
            List<SampleRow> telling = !rows.isEmpty() && rules.hasHeader(rows, /* usuallyHeaderless= */ false)
                    ? rows.subList(0, 1)
                    : rows;
            if (sample.startsWithFault() || (isCalledCsv && splitsAll(telling))) {
                return delimiter;
            }
        }
        return Candidates.NO_DELIMITER;
    }

    private static boolean splitsAll(List<SampleRow> rows) {
        for (SampleRow row : rows) {
            if (row.cells().size() == 1) {
                return false;
            }
        }
        return true;
    }

    private TextHead.Sample sample(String delimiter) {
        return candidates.sample(delimiter, null, HeaderRules.SAMPLE_ROWS);
    }
}
