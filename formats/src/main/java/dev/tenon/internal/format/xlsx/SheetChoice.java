package dev.tenon.internal.format.xlsx;

import dev.tenon.DataException;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.HeaderRules;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.SampleRow;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.xlsx.OpenWorkbook.Sheet;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Decides which worksheet is the table. */
final class SheetChoice {
    private SheetChoice() {}

    static Sheet choose(OpenWorkbook workbook, String file, ReadOptions options, HeaderRules rules) throws IOException {
        List<Sheet> sheets = workbook.sheets();
        String wanted = options.wantedSheet();
        if (wanted != null) {
            List<Integer> found = Names.find(wanted, namesOf(sheets));
            if (found.size() != 1) {
                throw new UsageException(
                        options.part == null
                                ? file + " has no sheet called " + Words.quoted(wanted) + choices(sheets, options)
                                : file + ": no such sheet." + Suggestions.didYouMean(wanted, namesOf(sheets))
                                        + " The sheets are " + Words.list(namesOf(sheets)));
            }
            return sheets.get(found.get(0));
        }
        List<Sheet> filled = new ArrayList<>();
        List<Sheet> holdingKeys = new ArrayList<>();
        for (Sheet sheet : sheets) {
            List<SampleRow> top = SheetSample.read(workbook, sheet, options, HeaderRules.HEADER_ROWS);
            if (!top.isEmpty()) {
                filled.add(sheet);
            }
            if (rules.rowHoldingKeys(top) >= 0) {
                holdingKeys.add(sheet);
            }
        }
        List<Sheet> candidates = visibleIfAny(holdingKeys.isEmpty() ? filled : holdingKeys);
        if (candidates.size() > 1) {
            String fault = !holdingKeys.isEmpty()
                    ? "several sheets have the key columns"
                    : rules.searchesByKeys() ? "no sheet has the key columns" : "several sheets have rows";
            throw new UsageException("in " + file + ", " + fault + choices(candidates, options));
        }
        if (sheets.isEmpty()) {
            throw new DataException(file, 0, "the workbook is empty", null);
        }
        return candidates.isEmpty() ? sheets.get(0) : candidates.get(0);
    }

    private static String choices(List<Sheet> sheets, ReadOptions options) {
        return ". Add " + options.advice.option("--sheet", "NAME") + " with one of: " + Words.list(namesOf(sheets));
    }

    /** Whoever names a workbook means a sheet that they can see. */
    private static List<Sheet> visibleIfAny(List<Sheet> sheets) {
        List<Sheet> visible = sheets.stream().filter(Sheet::isVisible).toList();
        return visible.isEmpty() ? sheets : visible;
    }

    private static List<String> namesOf(List<Sheet> sheets) {
        return sheets.stream().map(Sheet::name).toList();
    }
}
