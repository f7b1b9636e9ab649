package dev.tenon.internal.accounting.change;

import dev.tenon.Hint;
import dev.tenon.Match;
import dev.tenon.internal.data.key.ByValue;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.Domain;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.Origin;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.words.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hint for changed cells that their column's rule passed over, since a table's reading options lack their spelling. */
final class UnreadCells {
    private static final Pattern MARKED_NUMBER = Pattern.compile("\\d,\\d");
    private static final Pattern LOCAL_DATE = Pattern.compile("^\\s*(\\d\\d?[-/. ]\\w+[-/. ]\\d\\d|\\d{4}/\\d)");

    private UnreadCells() {}

    /** @param changes each an old and a new text */
    static @Nullable Hint find(List<BoundJoin.Table> tables, String column, Match rule, List<List<String>> changes) {
        Domain domain = Domain.of(rule);
        if (domain == null || rule == Match.IP) {
            return null;
        }
        boolean isNumber = rule == Match.NUMBER || rule == Match.AMOUNT;
        for (int table = 0; table < 2; table++) {
            Notation notation = tables.get(table).options().notation();
            boolean isOpen = isNumber ? notation.decimalMark() == null : notation.dateFormat() == null;
            Pattern spelling = isNumber ? MARKED_NUMBER : LOCAL_DATE;
            Origin origin = new Origin(tables.get(table).options().advice.subject(), column, notation);
            KeyEncoder strict = new ByValue(domain, ByValue.Purpose.KEY, origin, Clock.WALL).newEncoder();
            for (List<String> change : changes) {
                String text = change.get(table);
                String refusal = isOpen && spelling.matcher(text).find() ? refusalOf(strict, text) : null;
                if (refusal != null) {
                    String message = "some cells of " + Words.printable(column) + " were compared as text: " + refusal;
                    return new Hint("unread", message, Words.quoted(text), "");
                }
            }
        }
        return null;
    }

    private static @Nullable String refusalOf(KeyEncoder encoder, String text) {
        try {
            encoder.append(Value.of(Kind.TEXT, text), new Block());
            return null;
        } catch (BadRowException e) {
            return e.reason();
        }
    }
}
