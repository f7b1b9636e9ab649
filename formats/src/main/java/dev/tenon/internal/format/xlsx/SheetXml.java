package dev.tenon.internal.format.xlsx;

import dev.tenon.internal.data.row.BadRowException;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a worksheet as they are stored. */
final class SheetXml implements Closeable {
    private static final String NO_SAVED_VALUE =
            "the formula has no saved value. Open the workbook in a spreadsheet program, recalculate it and save it";

    private static final Pattern MERGED_RANGE = Pattern.compile("[A-Z]{1,3}\\d{1,7}:[A-Z]{1,3}\\d{1,7}");

    private final XmlPart xml;
    private final CellReader cellReader;

    /** A program that cannot calculate asks for that to be done on loading, and saves 0 or nothing meanwhile. */
    private final boolean awaitsCalculation;

    /** For each column, the last row that an array formula with no saved value reaches. */
    private final Map<Integer, Integer> lastUncalculatedRows = new HashMap<>();

    private long number;

    SheetXml(XmlPart xml, CellReader cellReader, boolean awaitsCalculation) {
        this.xml = xml;
        this.cellReader = cellReader;
        this.awaitsCalculation = awaitsCalculation;
    }

    /** Puts the next row into {@code cells}, or returns false after the last. */
    boolean nextRow(List<CellValue> cells) throws IOException {
        while (xml.nextBelow(0)) {
            if (xml.depth() == 3 && xml.name().equals("row")) {
                // A row need not give its number.
                number = Math.max(number + 1, XmlPart.count(xml.attribute("r")));
                readCells(cells);
                return true;
            }
            if (xml.name().equals("mergeCells")) {
                break;
            }
        }
        return false;
    }

    /** From 1, as a spreadsheet shows it. */
    long number() {
        return number;
    }

    /** Once the rows have been read, gives the merged ranges in turn, and then null. */
    @Nullable
    CellRange nextMergedRange() throws IOException {
        while (xml.nextBelow(0)) {
            // They serve only a hint, so an odd one is no reason to refuse the workbook.
            if (xml.name().equals("mergeCell")
                    && MERGED_RANGE.matcher(xml.attribute("ref")).matches()) {
                return CellRange.parse(xml.attribute("ref"));
            }
        }
        return null;
    }

    private void readCells(List<CellValue> cells) throws IOException {
        cells.clear();
        int column = -1;
        for (int row = xml.depth(); xml.nextBelow(row); ) {
            if (xml.name().equals("c")) {
                String address = xml.attribute("r");
                column = address.isEmpty() ? CellRange.requireColumn(column + 1) : CellRange.columnOf(address);
                while (cells.size() <= column) {
                    cells.add(CellValue.EMPTY);
                }
                try {
                    cells.set(column, readCell(column));
                } catch (BadRowException e) {
                    cells.set(
                            column,
                            new CellValue(
                                    CellValue.FAULT,
                                    "in cell " + CellRange.address(column, number) + ", " + e.reason()));
                }
            }
        }
    }

    private CellValue readCell(int column) throws IOException {
        String type = xml.attribute("t");
        int style = XmlPart.count(xml.attribute("s"));
        String stored = null;
        String array = "";
        boolean isFormula = !lastUncalculatedRows.isEmpty() && number <= lastUncalculatedRows.getOrDefault(column, 0);
        for (int cell = xml.depth(); xml.nextBelow(cell); ) {
            switch (xml.name()) {
                case "v" -> stored = xml.text();
                case "is" -> {
                    stored = xml.richText();
                    type = "inlineStr";
                }
                case "f" -> {
                    isFormula = true;
                    array = xml.attribute("t").equals("array") ? xml.attribute("ref") : "";
                }
                default -> xml.skip();
            }
        }
        if (isFormula && !isSavedValue(type, stored)) {
            if (!array.isEmpty()) {
                CellRange range = CellRange.parse(array);
                for (int covered = range.firstColumn(); covered <= range.lastColumn(); covered++) {
                    lastUncalculatedRows.put(covered, range.lastRow());
                }
            }
            throw new BadRowException(NO_SAVED_VALUE);
        }
        return cellReader.read(type, stored, style);
    }

    private boolean isSavedValue(String type, @Nullable String stored) {
        if (stored == null || stored.isEmpty()) {
            return stored != null && !awaitsCalculation && (type.equals("str") || type.equals("inlineStr"));
        }
        boolean isZero = stored.equals("0") || stored.equals("0.0");
        return !(awaitsCalculation && isZero && !type.equals("s") && !type.equals("b"));
    }

    @Override
    public void close() throws IOException {
        xml.close();
    }
}
