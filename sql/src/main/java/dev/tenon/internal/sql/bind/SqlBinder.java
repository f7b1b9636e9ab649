package dev.tenon.internal.sql.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.Comparisons;
import dev.tenon.internal.planning.bind.ExpressionParser;
import dev.tenon.internal.planning.bind.KeyPair;
import dev.tenon.internal.planning.bind.MatchRules;
import dev.tenon.internal.planning.bind.QueryBinder;
import dev.tenon.internal.planning.bind.TableNames;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.sql.syntax.Node;
import dev.tenon.internal.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Resolves a join that is given as a query. */
public final class SqlBinder implements QueryBinder {
    @Override
    public List<Mention> tablesIn(String query) {
        return Query.parse(query).allTables().stream()
                .map(from -> new Mention(from.table(), from.isPath(), from.alias()))
                .toList();
    }

    @Override
    public BoundJoin bind(Request request, TableNames names, Opener opener) {
        Query query = Query.parse(requireNonNull(request.query));
        QueryTables tables = new QueryTables(query, request, names);
        Catalog catalog = tables.open(opener);
        MatchRules rules = tables.matchRules(catalog);
        Comparisons comparisons = new Comparisons(catalog, rules, opener, request);
        QueryScope scope = new QueryScope(catalog);
        List<Joined> joined = new ArrayList<>();
        for (Query.From from : query.tables()) {
            joined.add(new Joined(from.kind(), from.isAsOf(), from.afterComma(), scope.join(from), List.of()));
        }
        List<Node> where = Node.resolveAll(query.where(), scope);
        SelectList select = new SelectList(query.items(), scope, comparisons);
        for (Query.Subquery subquery : query.subqueries()) {
            int table = joined.size();
            joined.add(subquery(subquery, table, scope.inside(table, tables.aliasOf(table))));
        }
        List<KeyPair> implied = ImpliedKeys.of(where, joined, comparisons);
        JoinOrder order = new JoinOrder(joined, query.tables().size(), where, implied);
        Placement placement = new Placement(joined, where, implied, order, comparisons);
        BoundJoin join = new BoundJoin(
                placement.tables(catalog),
                placement.steps(),
                select.columns(order),
                placement.lastFilter(),
                select.sortTerms(query.order(), order),
                select.givesNames() || hasNamedTable(catalog),
                query.limitRows());
        rules.refuseUnused();
        return join;
    }

    private static Joined subquery(Query.Subquery subquery, int table, ExpressionParser.Scope scope) {
        // What EXISTS selects makes no difference, but a name that means nothing is still an error.
        for (Query.Item item : subquery.query().items()) {
            if (item instanceof Query.Single single) {
                single.value().resolve(scope);
            } else if (item instanceof Query.Star star && star.table() != null) {
                scope.tableOf(star.table());
            }
        }
        List<Node> on = new ArrayList<>();
        List<Node> own = new ArrayList<>();
        for (Node condition : Node.resolveAll(subquery.query().where(), scope)) {
            // The subquery's table is later than any other that it can see.
            (condition.tables().nextSetBit(0) == table ? own : on).add(condition);
        }
        return new Joined(subquery.kind(), /* isAsOf= */ false, /* afterComma= */ false, on, own);
    }

    private static boolean hasNamedTable(Catalog catalog) {
        boolean named = false;
        for (int table = 0; table < catalog.tableCount(); table++) {
            named |= catalog.table(table).source().named();
        }
        return named;
    }
}
