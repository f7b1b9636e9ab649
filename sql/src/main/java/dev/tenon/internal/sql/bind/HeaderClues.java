package dev.tenon.internal.sql.bind;

import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.planning.bind.ExpressionParser.Mention;
import dev.tenon.internal.sql.syntax.Node;
import dev.tenon.internal.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Tells each table, before it is opened, how the query refers to its columns. */
final class HeaderClues {
    private final List<String> aliases = new ArrayList<>();
    private final List<Wanted> tables = new ArrayList<>();
    private final boolean hasOneTable;

    /** Only a key helps to find the header, or any column where there is just one table. */
    private enum Use {
        KEY,
        VALUE
    }

    private HeaderClues(boolean hasOneTable) {
        this.hasOneTable = hasOneTable;
    }

    /** Both lists go by {@link Query#allTables}. */
    static void note(Query query, List<String> aliases, List<Wanted> tables) {
        HeaderClues clues = new HeaderClues(tables.size() == 1);
        int next = 0;
        for (Query.From from : query.tables()) {
            clues.enter(from, aliases.get(next), tables.get(next++));
        }
        clues.noteClauses(query);
        for (Query.Subquery subquery : query.subqueries()) {
            clues.enter(subquery.query().tables().get(0), aliases.get(next), tables.get(next++));
            clues.noteClauses(subquery.query());
            clues.aliases.remove(0);
            clues.tables.remove(0);
        }
    }

    /** The latest comes first, as a subquery's alias hides an outer one. */
    private void enter(Query.From from, String alias, Wanted table) {
        for (String key : from.using()) {
            table.addKey(List.of(key));
            noteColumn(new Mention(List.of(key), 0), Use.KEY);
        }
        aliases.add(0, alias);
        tables.add(0, table);
        from.on().forEach(this::noteCondition);
    }

    private void noteClauses(Query query) {
        query.where().forEach(this::noteCondition);
        for (Query.Item item : query.items()) {
            if (item instanceof Query.Single single) {
                noteValue(single.value(), Use.VALUE);
            } else if (item instanceof Query.Star star) {
                star.excluded().forEach(column -> noteColumn(column, Use.VALUE));
            }
        }
        query.order().forEach(sort -> noteValue(sort.value(), Use.VALUE));
    }

    private void noteCondition(Node condition) {
        if (condition instanceof Node.Logic) {
            condition.operands().forEach(this::noteCondition);
            return;
        }
        boolean linksColumns = condition instanceof Node.Compare compare
                && !compare.first().mentions().isEmpty()
                && !compare.second().mentions().isEmpty();
        noteValue(condition, linksColumns ? Use.KEY : Use.VALUE);
    }

    private void noteValue(Node value, Use use) {
        value.mentions().forEach(column -> noteColumn(column, use));
    }

    private void noteColumn(Mention column, Use use) {
        List<String> names = column.names();
        List<Integer> found = names.size() == 1 ? List.of() : Names.find(names.get(0), aliases);
        // A column's name may hold dots, so it may end at any of them.
        List<String> spellings = new ArrayList<>();
        int start = found.isEmpty() ? 0 : 1;
        for (int end = start + 1; end <= names.size(); end++) {
            spellings.add(String.join(".", names.subList(start, end)));
        }
        if (found.isEmpty()) {
            for (Wanted table : tables) {
                spellings.forEach(use == Use.KEY || hasOneTable ? table::addPossibleKey : table::addPossibleName);
            }
        } else if (column.position() > 0) {
            tables.get(found.get(0)).addPosition(column.position());
        } else if (use == Use.KEY || hasOneTable) {
            tables.get(found.get(0)).addKey(spellings);
        } else {
            tables.get(found.get(0)).addName(spellings);
        }
    }
}
