package dev.tenon.internal.accounting.change;

import static java.util.Objects.requireNonNull;

import dev.tenon.Hint;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.exec.expand.Findings;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Ledger;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names the one cause, if there is one, of most of a column's changes. */
public final class ChangeHints {
    private static final int MOST_HINTS = 10;

    private final List<BoundJoin.Table> tables;
    private final Findings findings;
    /** A table has one date format and one decimal mark, so no two hints may advise different ones. */
    private final Map<String, String> advised = new HashMap<>();

    private ChangeHints(List<BoundJoin.Table> tables, Findings findings) {
        this.tables = tables;
        this.findings = findings;
    }

    /** Those of the columns with the most changes come first. */
    public static List<Hint> find(List<BoundJoin.Table> tables, Ledger ledger, Findings findings) {
        ChangeHints finder = new ChangeHints(tables, findings);
        List<Ledger.Entry> columns = new ArrayList<>(ledger.compared());
        columns.removeIf(column -> finder.changesIn(column) == 0);
        columns.sort((one, other) -> Long.compare(finder.changesIn(other), finder.changesIn(one)));
        List<Hint> hints = new ArrayList<>();
        for (int index = 0; index < columns.size() && hints.size() < MOST_HINTS; index++) {
            Ledger.Entry column = columns.get(index);
            Hint hint = finder.of(column, ledger.names().get(column.column()));
            if (hint != null) {
                hints.add(hint);
            }
        }
        return hints;
    }

    private long changesIn(Ledger.Entry column) {
        return findings.count(Ledger.ofColumn(column.column()));
    }

    private @Nullable Hint of(Ledger.Entry column, String name) {
        List<List<String>> sample = findings.sample(Ledger.ofColumn(column.column()));
        if (sample.isEmpty()) {
            return null;
        }
        if (column.subject() == null) {
            return column.match() == null ? null : UnreadCells.find(tables, name, column.match(), sample);
        }
        ChangeCause best = null;
        List<List<String>> mostExplained = List.of();
        for (ChangeCause cause : ChangeCause.likelyFor(sample, notationOf(0), notationOf(1))) {
            String earlier = advised.get(cause.setting() + cause.table());
            List<List<String>> explained =
                    earlier == null || earlier.equals(cause.value()) ? cause.explained(sample) : List.of();
            if (explained.size() > mostExplained.size()) {
                best = cause;
                mostExplained = explained;
            }
        }
        if (best == null || 2 * mostExplained.size() <= sample.size()) {
            return null;
        }
        String option = new Advice(requireNonNull(column.subject())).option("--match", Words.option(best.rule()));
        if (!best.setting().isEmpty()) {
            advised.put(best.setting() + best.table(), best.value());
            option += " " + tables.get(best.table()).options().advice.option(best.setting(), best.value());
        }
        String example = Words.quoted(mostExplained.get(0).get(0)) + " and "
                + Words.quoted(mostExplained.get(0).get(1));
        String message = share(mostExplained.size(), sample.size(), changesIn(column), Words.printable(name))
                + " only in " + best.inWords() + ", as with " + example + ". To pass over that, try " + option;
        return new Hint(best.name(), message, example, option);
    }

    private Notation notationOf(int table) {
        return tables.get(table).options().notation();
    }

    private static String share(int explained, int sampled, long all, String column) {
        if (all == 1) {
            return "the change in " + column + " is";
        }
        String part = sampled == all
                ? (explained == all ? "all " : explained + " of the ")
                : explained == sampled
                        ? "all or nearly all of the "
                        : "about " + Math.round(100.0 * explained / sampled) + "% of the ";
        return part + Words.number(all) + " changes in " + column + " are";
    }
}
