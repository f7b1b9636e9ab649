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
import dev.tenon.internal.plan.Step;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.Objects;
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

    static void add(StepKeys keys, Rereader rereader, List<Hint> hints) {
        boolean folded = false;
        for (Step.Key key : keys.step().keys()) {
            folded |= key.match() == Match.IGNORE_CASE;
        }
        for (String spelling : keys.tally().nullTexts().spellings(folded)) {
            NullHint search = new NullHint(spelling, folded);
            rereader.readKeyValues(keys.rightTable(), search);
            // A null on either side is enough to part the rows.
            if (search.unquoted == null && keys.isFirst()) {
                rereader.readKeyValues(0, search);
            }
            hints.add(search.toHint());
        }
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

    private Hint toHint() {
        String start = "rows matched on the key " + Words.quoted(spelling);
        if (foundQuoted) {
            String message = start + ". It is in quotes, so it is a value. If it means none, export it without them";
            return new Hint("null-text", message, spelling, "");
        }
        String option = "--null " + Words.shellWord(Objects.requireNonNullElse(unquoted, spelling));
        return new Hint("null-text", start + ". If that means no value, try " + option, spelling, option);
    }
}
