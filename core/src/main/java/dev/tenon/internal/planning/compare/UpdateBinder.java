package dev.tenon.internal.planning.compare;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.UsageException;
import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Sameness;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.ColumnId;
import dev.tenon.internal.planning.bind.Expansion;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.bind.TablePair;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Resolves an update: an outer join of the master with its fixes, and an {@link Expansion} that replaces cells. */
public final class UpdateBinder implements Binder {
    private static final int MASTER = 0;
    private static final int FIXES = 1;
    private static final int FIXES_AGAIN = 2;

    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        Misuse.refuse(request);
        boolean choosesAmongNew = request.changes.inserts && request.multiple != Multiple.ALL;
        if (choosesAmongNew) {
            opener.willReadAgain(FIXES);
        }
        List<String> ignoredNames = ColumnLineup.itemsOf(request.changes.ignored);
        TablePair pair = new TablePair(request, names, opener, ignoredNames);
        ColumnLineup lineup = new ColumnLineup(pair, List.of());
        BitSet ignored = lineup.find(ignoredNames, FIXES, "--ignore");
        refuseStrangers(pair, lineup, ignored);
        UpdateLines lines = new UpdateLines(request, pair, lineup, ignored);
        pair.rules().refuseUnused();

        List<BoundJoin.Table> tables = new ArrayList<>(pair.tables());
        List<BoundJoin.Step> steps = new ArrayList<>();
        steps.add(new BoundJoin.Step(
                request.changes.inserts ? JoinKind.FULL : JoinKind.LEFT, pair.encodedKeys(), null, null));
        Expression filter = choosesAmongNew ? joinFixesAgain(pair, tables, steps) : null;
        return new BoundJoin(
                tables,
                steps,
                lines.columns(),
                filter,
                List.of(),
                tables.get(MASTER).source().named(),
                Long.MAX_VALUE,
                lines.expansion());
    }

    /** Such a column is most often a slip in a header, and its values would be lost in silence. */
    private static void refuseStrangers(TablePair pair, ColumnLineup lineup, BitSet ignored) {
        List<String> known = new ArrayList<>();
        List<String> strangers = new ArrayList<>();
        for (LinedUp column : lineup.columns()) {
            if (column.older() != null) {
                known.add(column.name());
            } else if (!column.isKey() && !ignored.get(column.index())) {
                ColumnId id =
                        new ColumnId(FIXES, column.in(FIXES).columns().get(0).column());
                boolean hasOwnName = column.name().equals(pair.catalog().nameOf(id));
                strangers.add(hasOwnName ? pair.catalog().typedName(id) : "" + (id.column() + 1));
            }
        }
        if (!strangers.isEmpty()) {
            boolean isOne = strangers.size() == 1;
            throw new UsageException(Words.printable(pair.catalog().table(FIXES).name()) + " has "
                    + (isOne ? "a column" : "columns") + " that "
                    + Words.printable(pair.catalog().table(MASTER).name())
                    + " lacks: " + Words.list(strangers) + "."
                    + (isOne ? Suggestions.didYouMean(strangers.get(0), known) : "")
                    + " To leave " + (isOne ? "it" : "them") + " out, add --ignore "
                    + Words.printable(Words.shellWord(String.join(",", strangers))));
        }
    }

    /**
     * Of the fixes that share a key, only the one that {@code --multiple} chooses may be added. Joining them to
     * themselves tells which that is.
     *
     * @return the filter that drops the others
     */
    private static Expression joinFixesAgain(TablePair pair, List<BoundJoin.Table> tables, List<BoundJoin.Step> steps) {
        BoundJoin.Table fixes = tables.get(FIXES);
        String name = fixes.name() + "_again";
        tables.add(new BoundJoin.Table(name, fixes.options(), fixes.source(), null));
        List<KeyPair> keys = new ArrayList<>();
        for (KeyPair key : pair.encodedKeys()) {
            Expression again = TableColumn.movedTo(FIXES_AGAIN, key.right());
            keys.add(new KeyPair(key.right(), again, key.match(), /* keepsBothColumns= */ true));
        }
        steps.add(new BoundJoin.Step(JoinKind.LEFT, keys, null, null));
        Expression chosen = TableColumn.rowId(FIXES_AGAIN, name);
        return Junction.OR.of(
                List.of(pair.has(MASTER), Check.IS_NULL.of(chosen), Sameness.SAME.of(pair.rowId(FIXES), chosen)));
    }
}
