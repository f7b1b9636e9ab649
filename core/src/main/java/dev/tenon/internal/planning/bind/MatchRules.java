package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.BitSet;
import java.util.List;

/** The rule that {@code --match} gives each key. */
public final class MatchRules {
    private final Catalog catalog;
    private final List<Request.Given<Match>> given;
    private final TableNames names;
    private final BitSet used = new BitSet();

    public MatchRules(List<Request.Given<Match>> given, TableNames names, Catalog catalog) {
        this.given = given;
        this.names = names;
        this.catalog = catalog;
    }

    /** A rule for one column wins over one for all, and of those the last. */
    public Match of(List<ColumnId> left, ColumnId right) {
        Match general = Match.TEXT;
        Match particular = null;
        for (int index = 0; index < given.size(); index++) {
            Request.Given<Match> rule = given.get(index);
            String subject = rule.subject();
            if (subject == null) {
                general = rule.value();
            } else if (means(subject, right) || left.stream().anyMatch(column -> means(subject, column))) {
                particular = rule.value();
                used.set(index);
            }
        }
        return particular == null ? general : particular;
    }

    private boolean means(String subject, ColumnId column) {
        int table = column.table();
        ColumnRef ref = catalog.preferringPlainName(ColumnRef.parse(subject, names), table, table + 1);
        if (ref.isQualified() && ref.table() != table) {
            return false;
        }
        return ref.position() > 0
                ? ref.position() == column.column() + 1
                : catalog.find(ref.name(), table, table + 1).contains(column);
    }

    /** Call it after every key has its rule. */
    public void refuseUnused() {
        for (int index = 0; index < given.size(); index++) {
            String subject = given.get(index).subject();
            if (subject != null && !used.get(index)) {
                throw new UsageException("--match: " + Words.quoted(subject) + " is not a key of this join");
            }
        }
    }
}
