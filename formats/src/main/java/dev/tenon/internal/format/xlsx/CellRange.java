package dev.tenon.internal.format.xlsx;

import java.io.IOException;

/** Such as {@code A2:C9}, or one cell. Columns count from 0, and rows from 1. */
record CellRange(int firstColumn, int firstRow, int lastColumn, int lastRow) {
    static final int MAX_COLUMNS = 16_384;
    private static final int LETTERS = 26;

    static CellRange parse(String range) throws IOException {
        String first = range.substring(0, range.contains(":") ? range.indexOf(':') : range.length());
        String last = range.substring(range.indexOf(':') + 1);
        return new CellRange(columnOf(first), rowOf(first), columnOf(last), rowOf(last));
    }

    static int columnOf(String address) throws IOException {
        int column = 0;
        for (int at = 0; at < address.length() && address.charAt(at) >= 'A' && column <= MAX_COLUMNS; at++) {
            column = column * LETTERS + Character.toUpperCase(address.charAt(at)) - 'A' + 1;
        }
        return requireColumn(column - 1);
    }

    static int requireColumn(int column) throws IOException {
        if (column < 0 || column >= MAX_COLUMNS) {
            throw XmlPart.damaged("a cell lies outside the columns from A to XFD");
        }
        return column;
    }

    private static int rowOf(String address) throws IOException {
        return XmlPart.count(address.replaceFirst("^[A-Za-z]+", ""));
    }

    static String address(int column, long row) {
        return lettersOf(column) + row;
    }

    static String lettersOf(int column) {
        String letters = "";
        for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
            letters = (char) ('A' + rest % LETTERS) + letters;
        }
        return letters;
    }

    String describe() {
        return address(firstColumn, firstRow) + ":" + address(lastColumn, lastRow);
    }
}
