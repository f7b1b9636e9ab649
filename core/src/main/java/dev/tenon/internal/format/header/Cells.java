package dev.tenon.internal.format.header;

/** Tells the cells of a header from those of data. */
final class Cells {
    private static final int YEAR_DIGITS = 4;

    private Cells() {}

    /** Whether it is more like a number, a date or a code than like a column's name. */
    static boolean isValue(String cell) {
        int digits = 0;
        int letters = 0;
        for (int index = 0; index < cell.length(); index++) {
            digits += Character.isDigit(cell.charAt(index)) ? 1 : 0;
            letters += Character.isLetter(cell.charAt(index)) ? 1 : 0;
        }
        return digits > letters || (digits >= YEAR_DIGITS && cell.indexOf(' ') > 0);
    }

    static boolean isYear(String cell) {
        return cell.length() == YEAR_DIGITS && isValue(cell) && (cell.startsWith("19") || cell.startsWith("20"));
    }

    static boolean hasDigit(String cell) {
        for (int index = 0; index < cell.length(); index++) {
            if (Character.isDigit(cell.charAt(index))) {
                return true;
            }
        }
        return false;
    }

    static boolean areNames(SampleRow row) {
        for (String cell : row.cells()) {
            if (isValue(cell)) {
                return false;
            }
        }
        return !isRemark(row);
    }

    /** Unlike {@code #id} or {@code #1001}, which may be a name or a key. */
    static boolean isRemark(SampleRow row) {
        String first = row.cells().isEmpty() ? "" : row.cells().get(0);
        return first.startsWith("# ") || first.startsWith("##");
    }
}
