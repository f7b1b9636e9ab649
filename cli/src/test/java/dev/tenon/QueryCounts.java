package dev.tenon;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The counts of a query's tables and steps, as a run gives them and as DuckDB finds them. */
final class QueryCounts {
    private QueryCounts() {}

    /** Otherwise they depend on where conditions are placed, or on how far the join came. */
    static boolean areKnown(RandomQuery query) {
        return query.style == RandomQuery.Style.ON
                && query.joins.size() > 1
                && !query.spansTablesInWhere
                && (query.limit.isEmpty() || !query.order.isEmpty());
    }

    static List<String> of(JoinResult result) {
        List<String> counts = new ArrayList<>();
        result.tables()
                .forEach(table -> counts.add(table.matched() + "/" + table.unmatched() + "/" + table.filtered()));
        result.steps().forEach(step -> counts.add(step.matched() + "/" + step.unmatched()));
        return counts;
    }

    static List<String> expected(RandomQuery query, Oracle oracle) throws SQLException {
        List<String> tables = new ArrayList<>();
        List<String> steps = new ArrayList<>();
        String before = filtered(query, 0);
        for (int table = 1; table < query.joins.size(); table++) {
            RandomQuery.Joined join = query.joins.get(table);
            String step = " join " + filtered(query, table) + " on " + join.on();
            if (table == 1) {
                tables.add(ofTable(query, 0, before + step));
            }
            tables.add(ofTable(query, table, before + step));
            steps.add("(select concat_ws('/', matched, total - matched) from (select count(*) as matched from " + before
                    + " semi" + step + "), (select count(*) as total from " + before + "))");
            before += " " + join.kind().replace("cross", "") + step;
        }
        tables.addAll(steps);
        String line =
                oracle.select("select " + String.join(", ", tables)).lines().get(0);
        return List.of(line.split(",", -1));
    }

    private static String ofTable(RandomQuery query, int table, String pairs) {
        return "(select concat_ws('/', matched, kept - matched, total - kept) from"
                + " (select count(distinct t" + table + ".id) as matched from " + pairs + "),"
                + " (select count(*) as kept from " + filtered(query, table) + "),"
                + " (select count(*) as total from t" + table + "))";
    }

    private static String filtered(RandomQuery query, int table) {
        return query.joins.get(table).filters().stream()
                .map(" and "::concat)
                .collect(Collectors.joining("", "(from t" + table + " where true", ") t" + table));
    }
}
