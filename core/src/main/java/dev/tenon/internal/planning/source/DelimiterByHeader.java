package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.FieldCount;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a file's delimiter by the header that holds the keys. */
final class DelimiterByHeader {
    private DelimiterByHeader() {}

    /** The delimiter under which the fullest row holds the keys, or null if no row does. */
    static @Nullable String find(Candidates candidates, HeaderRules rules, @Nullable FieldCount kept) {
        List<String> delimiters = candidates.occurring(Candidates.ALL_BUT_COLON);
        delimiters.addAll(candidates.occurring(List.of(":", Candidates.NO_DELIMITER)));
        Reading best = null;
        for (String delimiter : delimiters) {
            if (delimiter.equals(Candidates.NO_DELIMITER) && best != null) {
                break;
            }
            List<SampleRow> rows =
                    candidates.sample(delimiter, kept, HeaderRules.HEADER_ROWS).rows();
            Reading reading = new Reading(delimiter, rows, rules.rowHoldingKeys(rows));
            if (reading.headerIndex >= 0 && (best == null || reading.beats(best))) {
                best = reading;
            }
        }
        return best == null ? null : best.width() == 1 ? Candidates.NO_DELIMITER : best.delimiter;
    }

    private record Reading(String delimiter, List<SampleRow> rows, int headerIndex) {
        SampleRow header() {
            return rows.get(headerIndex);
        }

        int width() {
            return header().cells().size();
        }

        boolean beats(Reading rival) {
            if (header().line() == rival.header().line()) {
                return header().filledCells() > rival.header().filledCells();
            }
            return header().line() < rival.header().line() ? !givesWayTo(rival) : rival.givesWayTo(this);
        }

        /** Either header may hold a key's name by chance: this one as a title, or the later one as a row of data. */
        private boolean givesWayTo(Reading later) {
            int laterWidthHere = widthOfLine(later.header().line());
            if (header().filledCells() > 1 && laterWidthHere == width()) {
                return false;
            }
            return later.header().filledCells() > header().filledCells()
                    || (laterWidthHere == 1 && later.headsRowsOfItsWidth());
        }

        private boolean headsRowsOfItsWidth() {
            int next = headerIndex + 1;
            return width() > 1 && (next == rows.size() || rows.get(next).cells().size() == width());
        }

        private int widthOfLine(long line) {
            for (SampleRow row : rows) {
                if (row.line() == line) {
                    return row.cells().size();
                }
            }
            return 0;
        }
    }
}
