package dev.tenon.internal.sql.bind;

import dev.tenon.internal.header.Names;
import dev.tenon.internal.header.Wanted;
import dev.tenon.internal.sql.syntax.ColumnName;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import dev.tenon.internal.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Tells each table, before it is opened, how the query refers to its columns. */
final class HeaderClues {
    private final List<String> aliases = new ArrayList<>();
    private final List<Wanted> tables = new ArrayList<>();

    private HeaderClues() {}

    /** The tables are those of FROM, and then one for each subquery. */
    static void note(Query query, List<Wanted> tables) {
        HeaderClues clues = new HeaderClues();
        for (Query.From from : query.tables()) {
            clues.enter(from, tables.get(clues.tables.size()));
        }
        clues.noteClauses(query);
        int next = query.tables().size();
        for (Query.Exists exists : query.subqueries()) {
            clues.enter(exists.query().tables().get(0), tables.get(next++));
            clues.noteClauses(exists.query());
            clues.aliases.remove(0);
            clues.tables.remove(0);
        }
    }

    /** The latest comes first, as a subquery's alias hides an outer one. */
    private void enter(Query.From from, Wanted table) {
        for (String key : from.using()) {
            table.addKey(List.of(key));
            noteColumn(new ColumnName(null, key, 0, false), true);
        }
        aliases.add(0, from.alias());
        tables.add(0, table);
        noteConditions(from.on());
    }

    private void noteClauses(Query query) {
        noteConditions(query.where());
        for (Query.Item item : query.items()) {
            if (item instanceof Query.Single single) {
                noteOperand(single.value(), false);
            }
        }
    }

    private void noteConditions(List<Predicate> conditions) {
        for (Predicate test : new Junction(true, conditions).tests()) {
            for (Operand operand : test.operands()) {
                noteOperand(operand, test instanceof Comparison comparison && !comparison.hasLiteral());
            }
        }
    }

    private void noteOperand(Operand operand, boolean isKey) {
        for (ColumnName column : operand.columns()) {
            noteColumn(column, isKey);
        }
    }

    private void noteColumn(ColumnName column, boolean isKey) {
        String qualifier = column.table();
        if (qualifier == null) {
            for (Wanted table : tables) {
                if (isKey) {
                    table.addPossibleKey(column.name());
                } else {
                    table.addPossibleName(column.name());
                }
            }
            return;
        }
        List<Integer> found = Names.find(qualifier, aliases);
        // An unknown alias is reported once the tables are open.
        Wanted table = found.isEmpty() ? new Wanted() : tables.get(found.get(0));
        if (column.position() > 0) {
            table.addPosition(column.position());
        } else if (isKey) {
            table.addKey(List.of(column.name()));
        } else {
            table.addName(List.of(column.name()));
        }
    }
}
