package dev.tenon.internal.sql.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.JoinKind;
import dev.tenon.internal.planning.bind.Binder;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.MatchRules;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Resolves a join that is given as a query. */
public final class SqlBinder implements Binder {
    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        Query query = Query.parse(requireNonNull(request.query));
        QueryTables tables = new QueryTables(query, request, names);
        Catalog catalog = tables.open(opener);
        MatchRules rules = tables.matchRules(catalog);
        Meanings meanings = new Meanings(catalog, rules);
        Scope scope = new Scope(catalog, meanings);

        List<Joined> joined = new ArrayList<>();
        for (Query.From from : query.tables()) {
            joined.add(new Joined(from.kind(), from.afterComma(), scope.join(from), List.of()));
        }
        scope.resolve(query.where());
        List<BoundJoin.OutputColumn> columns = new SelectList(catalog, scope).bind(query.items());
        for (Query.Exists exists : query.subqueries()) {
            joined.add(subquery(exists, joined.size(), scope, meanings));
        }
        rules.refuseUnused();

        List<Predicate> where = new ArrayList<>(query.where());
        where.addAll(ImpliedKeys.of(where, joined, meanings));
        JoinOrder order = new JoinOrder(joined, query.tables().size(), where, meanings);
        Placement placement = new Placement(joined, where, order, meanings, request.nullsEqual);
        return new BoundJoin(
                placement.tables(catalog),
                placement.steps(),
                order.renumber(columns),
                placement.lastFilter(),
                hasHeader(query, catalog),
                query.limitRows());
    }

    private static Joined subquery(Query.Exists exists, int table, Scope scope, Meanings meanings) {
        scope.resolveSubquery(exists.query(), table);
        List<Predicate> on = new ArrayList<>();
        List<Predicate> own = new ArrayList<>();
        for (Predicate condition : exists.query().where()) {
            // The subquery's table is later than any other that it can see.
            (meanings.tablesOf(condition.operands()).nextSetBit(0) == table ? own : on).add(condition);
        }
        return new Joined(exists.negated() ? JoinKind.ANTI : JoinKind.SEMI, /* afterComma= */ false, on, own);
    }

    private static boolean hasHeader(Query query, Catalog catalog) {
        boolean header = false;
        for (Query.Item item : query.items()) {
            header |= item instanceof Query.Single single && single.alias() != null;
        }
        for (int table = 0; table < catalog.tableCount(); table++) {
            header |= catalog.table(table).source().named();
        }
        return header;
    }
}
