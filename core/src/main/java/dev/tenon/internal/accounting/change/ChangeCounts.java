package dev.tenon.internal.accounting.change;

import dev.tenon.Changes;
import dev.tenon.internal.exec.expand.Findings;
import dev.tenon.internal.planning.bind.Ledger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the counts and samples of a diff or an update. */
public final class ChangeCounts {
    private ChangeCounts() {}

    /** Takes the number of rows in the first table too. */
    public static Changes of(Ledger ledger, Findings findings, long oldRows) {
        Map<String, Long> columns = new LinkedHashMap<>();
        for (Ledger.Entry entry : ledger.compared()) {
            long count = findings.count(Ledger.ofColumn(entry.column()));
            if (count > 0) {
                columns.put(ledger.names().get(entry.column()), count);
            }
        }
        long changed = findings.count(Ledger.CHANGED);
        long removed = findings.count(Ledger.REMOVED);
        return new Changes(
                oldRows - changed - removed,
                changed,
                removed,
                findings.count(Ledger.ADDED),
                Collections.unmodifiableMap(columns),
                List.copyOf(ledger.onlyInOld()),
                List.copyOf(ledger.onlyInNew()),
                examples(ledger, findings));
    }

    private static Changes.Examples examples(Ledger ledger, Findings findings) {
        int width = ledger.names().size();
        List<String> keys = new ArrayList<>();
        for (int key = ledger.keys().nextSetBit(0);
                key >= 0;
                key = ledger.keys().nextSetBit(key + 1)) {
            keys.add(ledger.names().get(key));
        }
        List<Changes.ChangedRow> changed = new ArrayList<>();
        for (List<String> row : findings.sample(Ledger.CHANGED)) {
            List<Integer> differing = new ArrayList<>();
            for (int column = 0; column < width; column++) {
                if (Boolean.parseBoolean(row.get(2 * width + column))) {
                    differing.add(column);
                }
            }
            changed.add(new Changes.ChangedRow(
                    row.subList(0, width), row.subList(width, 2 * width), List.copyOf(differing)));
        }
        return new Changes.Examples(
                List.copyOf(ledger.names()),
                List.copyOf(keys),
                List.copyOf(changed),
                cellsOf(findings.sample(Ledger.REMOVED), 0, width),
                cellsOf(findings.sample(Ledger.ADDED), width, 2 * width));
    }

    private static List<List<String>> cellsOf(List<List<String>> rows, int from, int to) {
        List<List<String>> cells = new ArrayList<>();
        for (List<String> row : rows) {
            cells.add(row.subList(from, to));
        }
        return List.copyOf(cells);
    }
}
