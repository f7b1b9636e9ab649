package dev.tenon.internal.planning.source;

import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Claim;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Advice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a file's delimiter by the header that holds the keys. */
final class DelimiterByHeader {
    private DelimiterByHeader() {}

    /** The delimiter under which the fullest row holds the keys, or null if no row does. */
    static @Nullable String find(String file, Candidates candidates, HeaderRules rules, ReadOptions options) {
        List<String> delimiters = candidates.occurring(Candidates.ALL_BUT_COLON);
        delimiters.addAll(candidates.occurring(List.of(":", Candidates.NO_DELIMITER)));
        Reading best = null;
        for (String delimiter : delimiters) {
            if (delimiter.equals(Candidates.NO_DELIMITER) && best != null) {
                break;
            }
            List<SampleRow> rows = candidates
                    .sample(delimiter, options.fieldCount, HeaderRules.HEADER_ROWS)
                    .rows();
            Reading reading = new Reading(delimiter, rows, rules.rowHoldingKeys(rows));
            if (reading.headerIndex >= 0 && best == null) {
                best = reading;
            } else if (reading.headerIndex >= 0 && best != null) {
                boolean wins = reading.beats(best);
                refusePassingOver(wins ? best : reading, wins ? reading : best, file, options.advice);
                best = wins ? reading : best;
            }
        }
        return best == null ? null : best.width() == 1 ? Candidates.NO_DELIMITER : best.delimiter;
    }

    /** Two exports with different delimiters may have been put into one file. Titles often have a colon. */
    private static void refusePassingOver(Reading loser, Reading winner, String file, Advice advice) {
        long line = loser.header().line();
        long later = winner.header().line();
        if (line < later
                && loser.headsRowsOfItsWidth()
                && !loser.delimiter.equals(":")
                && Claim.of(loser.rows, loser.headerIndex, winner.header()) != Claim.NONE) {
            throw new UsageException(file + ": lines " + line + " and " + later
                    + " both hold the key names, with different delimiters. Add "
                    + advice.option("--skip", "" + (later - 1)) + " if line " + later + " is the header, or "
                    + advice.option("--delimiter", loser.delimiter) + " if line " + line + " is");
        }
    }

    /** For the error about a missing key: the delimiter under which a row would hold the keys but for its {@code #}. */
    static @Nullable String findNearly(Candidates candidates, HeaderRules rules) {
        for (String delimiter : candidates.occurring(Candidates.ALL_BUT_COLON)) {
            List<SampleRow> rows =
                    candidates.sample(delimiter, null, HeaderRules.HEADER_ROWS).rows();
            int index = rules.rowNearlyHoldingKeys(rows);
            if (index >= 0 && rows.get(index).cells().size() > 1) {
                return delimiter;
            }
        }
        return null;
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
