package dev.tenon.internal.format.header;

import java.util.List;

/** How much speaks for a row that holds the keys being the header, when a fuller row below it holds them too. */
public enum Claim {
    /** It is a title, or part of a preamble such as {@code Date;01.03.2024}. */
    NONE,
    DOUBTFUL,
    CERTAIN;

    /** No preamble has so many lines of one width. */
    private static final int TABLE_ROWS = 30;

    /** A row's claim against a fuller rival, which another delimiter may have split. */
    public static Claim of(List<SampleRow> rows, int index, SampleRow rival) {
        SampleRow row = rows.get(index);
        int width = row.cells().size();
        int headed = 0;
        int numbered = 0;
        for (SampleRow below : rows.subList(index + 1, rows.size())) {
            if (below.line() < rival.line()
                    && below.cells().size() == width
                    && !Cells.isRemark(below)
                    && below.filledCells() >= Math.min(2, row.filledCells())) {
                headed++;
                // The lines of a preamble start with labels, and titles have several words.
                String first = below.cells().get(0);
                numbered += Cells.hasDigit(first) && first.indexOf(' ') < 0 ? 1 : 0;
            }
        }
        boolean headsData = headed >= TABLE_ROWS || 2 * numbered > headed;
        boolean isNames = row.filledCells() > 1 && (Cells.areNames(row) || (headed > 1 && isNamesAndYears(row)));
        boolean rivalIsItsData =
                rival.cells().size() == width && !row.cells().get(width - 1).isBlank() && !Cells.areNames(rival);
        if (isNames && (headsData || rivalIsItsData)) {
            return CERTAIN;
        }
        return isNames || headsData ? DOUBTFUL : NONE;
    }

    /** Such as {@code country,2014,2015}. */
    private static boolean isNamesAndYears(SampleRow row) {
        for (String cell : row.cells()) {
            if (Cells.isValue(cell) && !Cells.isYear(cell)) {
                return false;
            }
        }
        return !Cells.isRemark(row);
    }
}
