package dev.tenon.internal.sql.bind;

import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.OutputNames;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** The columns of the output. */
final class SelectList {
    private final Scope scope;
    private final OutputNames names;

    SelectList(Catalog catalog, Scope scope) {
        this.scope = scope;
        this.names = new OutputNames(catalog);
    }

    List<BoundJoin.OutputColumn> bind(List<Query.Item> items) {
        for (Query.Item item : items) {
            String alias = item instanceof Query.Single single ? single.alias() : null;
            if (alias != null) {
                names.reserve(alias);
            }
        }
        List<BoundJoin.OutputColumn> columns = new ArrayList<>();
        for (Query.Item item : items) {
            if (item instanceof Query.Single single) {
                List<Term> choices = scope.resolve(single.value());
                columns.add(new BoundJoin.OutputColumn(
                        nameOf(single, choices), choices, single.value().fallback()));
            } else {
                for (Term term : scope.termsOf((Query.Star) item)) {
                    columns.add(new BoundJoin.OutputColumn(names.of(term.first()), term));
                }
            }
        }
        return columns;
    }

    /** COALESCE is named for its first column, and a literal for itself. */
    private String nameOf(Query.Single item, List<Term> choices) {
        String alias = item.alias();
        if (alias != null) {
            return alias;
        }
        String literal = item.value().fallback().text();
        return choices.isEmpty()
                ? names.distinct(literal.isEmpty() ? item.value().describe() : literal)
                : names.of(choices.get(0).first());
    }
}
