package dev.tenon.internal.accounting.hint;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hint for rows that matched on a spelling of null. A key has lost its quotes, blanks and perhaps its case, all of
 * which matter to {@code --null}, so the value is looked up in its table.
 */
final class NullHint implements Lane {
    /** A longer value is not a spelling of null, even with blanks round it. */
    private static final int LONGEST_BYTES = 32;

    private final String spelling;
    private final boolean folded;
    private final RowView row = new RowView();
    private final Value value = new Value();
    private @Nullable String unquoted;
    private boolean foundQuoted;

    private NullHint(String spelling, boolean folded) {
        this.spelling = spelling;
        this.folded = folded;
    }

    static void add(StepKeys keys, List<String> tableNames, Rereader rereader, List<Hint> hints) {
        boolean folded = false;
        for (KeyPart part : keys.parts()) {
            folded |= part.match() == Match.IGNORE_CASE || part.match() == Match.NAME;
        }
        for (String spelling : keys.tally().nullTexts().spellings(folded)) {
            hints.add(new NullHint(spelling, folded).search(keys, tableNames, rereader));
        }
    }

    /** A null on either side is enough to part the rows. */
    private Hint search(StepKeys keys, List<String> tableNames, Rereader rereader) {
        String unread = null;
        for (int table = keys.rightTable(); table >= 0; table--) {
            List<Expression> columns = keyColumns(keys, table);

            if (!columns.isEmpty()) {

                boolean readAll = rereader.readValues(table, columns, keys.rereadRows(), this);
                if (unquoted != null) {
                    return advising(tableNames.get(table), unquoted);
                }
                unread = readAll || foundQuoted || unread != null ? unread : tableNames.get(table);
            }
        }
        if (unread != null) {
            return advising(unread, spelling);
        }
        String remedy = foundQuoted
                ? "It is in quotes, so it is a value. If it means none, export it without them"
                : "If that means no value, put nullif round the key";
        return new Hint("null-text", finding() + remedy, spelling, "");
    }

    /** Those that are a part of the key as they stand. */
    private static List<Expression> keyColumns(StepKeys keys, int table) {
        List<Expression> columns = new ArrayList<>();
        for (KeyPart part : keys.parts()) {
            Expression value = (table == keys.rightTable() ? part.right() : part.left()).value();
            if (value.operation() instanceof TableColumn column && column.table() == table) {
                columns.add(value);
            }
        }
        return columns;
    }

    @Override
    public void accept(Block block) {
        for (int at = 0; at < block.length(); at += Row.length(block.bytes(), at)) {
            row.pointAt(block.bytes(), at);
            for (int part = 0; part < row.count(); part++) {
                row.read(part, value);
                if (!value.isNull()
                        && value.length() <= LONGEST_BYTES
                        && isSpelling(value.text().strip())) {
                    foundQuoted = value.kind() == Kind.QUOTED;
                    unquoted = foundQuoted ? null : value.text();
                    throw new StopEarly();
                }
            }
        }
    }

    private boolean isSpelling(String text) {
        return folded ? text.equalsIgnoreCase(spelling) : text.equals(spelling);
    }

    private String finding() {
        return "rows matched on the key " + Words.quoted(spelling) + ". ";
    }

    private Hint advising(String table, String text) {
        String option = "--null " + Words.shellWord(table + "=" + text);
        return new Hint(
                "null-text", finding() + "If that means no value, try " + Words.printable(option), spelling, option);
    }
}
