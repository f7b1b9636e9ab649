package dev.tenon.internal.sql.bind;

import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.Wanted;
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

    /** Only a key helps to find the header. */
    private enum Use {
        KEY,
        VALUE
    }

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
            noteColumn(ColumnName.of(null, key), Use.KEY);
        }
        aliases.add(0, from.alias());
        tables.add(0, table);
        noteConditions(from.on());
    }

    private void noteClauses(Query query) {
        noteConditions(query.where());
        for (Query.Item item : query.items()) {
            if (item instanceof Query.Single single) {
                noteOperand(single.value(), Use.VALUE);
            }
        }
    }

    private void noteConditions(List<Predicate> conditions) {
        for (Predicate test : Junction.allOf(conditions).tests()) {
            Use use = test instanceof Comparison comparison && !comparison.hasLiteral() ? Use.KEY : Use.VALUE;
            for (Operand operand : test.operands()) {
                noteOperand(operand, use);
            }
        }
    }

    private void noteOperand(Operand operand, Use use) {
        for (ColumnName column : operand.columns()) {
            noteColumn(column, use);
        }
    }

    private void noteColumn(ColumnName column, Use use) {
        String qualifier = column.table();
        if (qualifier == null) {
            for (Wanted table : tables) {
                if (use == Use.KEY) {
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
        } else if (use == Use.KEY) {
            table.addKey(List.of(column.name()));
        } else {
            table.addName(List.of(column.name()));
        }
    }
}
