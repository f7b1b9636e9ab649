package dev.tenon;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A query over tables t0, t1... that means the same to tenon and to DuckDB. */
final class RandomQuery {
    private static final String[] KINDS = {"", "inner", "left", "left outer", "right", "full", "semi", "anti", "cross"};

    enum Style {
        ON,
        USING,
        COMMAS
    }

    /** How table n joins those before it. A subquery is a semi or anti join. */
    record Joined(String kind, String on, List<String> filters) {}

    final Style style;
    final List<Joined> joins = new ArrayList<>();
    final List<Integer> visible = new ArrayList<>();
    final List<String> order = new ArrayList<>();
    final RandomConditions conditions;

    /** Up to the end of WHERE. */
    final String body;

    /** The clause, or empty. */
    final String limit;

    boolean spansTablesInWhere;

    private final Dice dice;

    /** Only columns and equal keys, which take the quickest paths. */
    private final boolean isPlain;

    private final StringBuilder from = new StringBuilder("t0");
    private final List<String> where = new ArrayList<>();

    RandomQuery(Dice dice, List<RandomTable> files) {
        this.dice = dice;
        conditions = new RandomConditions(dice, files);
        int tables = files.size();
        isPlain = dice.oneIn(5);
        style = dice.pick(Style.ON, Style.ON, Style.ON, Style.USING, Style.COMMAS);
        joins.add(new Joined("inner", "", new ArrayList<>()));
        visible.add(0);
        int subqueries = tables > 1 && dice.oneIn(5) ? 1 + dice.below(tables - 1) : 0;
        while (joins.size() < tables - subqueries) {
            addJoin(joins.size());
        }
        addWhere();
        dice.shuffle(where);
        int place = dice.below(where.size() + 1);
        while (joins.size() < tables) {
            where.add(place++, subquery(joins.size()));
        }
        body = "select " + selection() + " from " + from + (where.isEmpty() ? "" : " where ")
                + String.join(" and ", where);
        for (int terms = isPlain ? 0 : dice.pick(0, 0, 0, 1, 1, 2); terms > 0; terms--) {
            order.add((dice.oneIn(5) ? sortedOutput() : anyValue())
                    + dice.pick("", " asc", " desc", " desc")
                    + dice.pick("", "", " nulls first", " nulls last"));
        }
        limit = !isPlain && dice.oneIn(3) ? " limit " + dice.below(30) : "";
    }

    String text() {
        return body + (order.isEmpty() ? "" : " order by ") + String.join(", ", order) + limit;
    }

    private void addJoin(int table) {
        String kind = style == Style.COMMAS
                ? "cross"
                : style == Style.USING ? dice.pick("", "left", "right", "full", "full") : dice.pick(KINDS);
        String on = kind.equals("cross") || style != Style.ON ? "true" : joinCondition(table);
        from.append(style == Style.COMMAS ? ", t" : " " + kind + " join t").append(table);
        from.append(style == Style.USING ? " using (k)" : kind.equals("cross") ? "" : " on " + on);
        joins.add(new Joined(kind, on, new ArrayList<>()));
        if (!kind.equals("semi") && !kind.equals("anti")) {
            visible.add(table);
        }
    }

    private String subquery(int table) {
        String kind = dice.pick("semi", "anti");
        List<String> own = dice.oneIn(2) ? List.of(conditions.of(List.of(table), 1)) : List.of();
        String on = dice.oneIn(2) ? conditions.key(visible, table) : conditions.link(dice.any(visible), table);
        joins.add(new Joined(kind, on, own));
        return (kind.equals("anti") ? "not " : "") + "exists (select 1 from t" + table + " where " + on
                + own.stream().map(" and "::concat).collect(Collectors.joining()) + ")";
    }

    private String joinCondition(int table) {
        if (isPlain) {
            return conditions.key(visible, table);
        }
        List<String> parts = new ArrayList<>();
        for (int keys = dice.pick(0, 1, 1, 1, 2); keys > 0; keys--) {
            parts.add(conditions.key(visible, table));
        }
        if (parts.isEmpty() || dice.oneIn(3)) {
            parts.add(conditions.link(dice.any(visible), table));
        }
        if (dice.oneIn(3)) {
            parts.add(conditions.of(List.of(dice.any(visible), table), 2));
        }
        dice.shuffle(parts);
        return String.join(" and ", parts);
    }

    private void addWhere() {
        if (style == Style.COMMAS) {
            List<Integer> chain = new ArrayList<>(visible);
            dice.shuffle(chain);
            for (int next = 1; next < chain.size(); next++) {
                int earlier = chain.get(dice.below(next));
                where.add(
                        dice.oneIn(5)
                                ? conditions.link(earlier, chain.get(next))
                                : conditions.key(List.of(earlier), chain.get(next)));
            }
        }
        for (int count = isPlain ? 0 : dice.pick(0, 0, 1, 1, 2); count > 0; count--) {
            int table = dice.any(visible);
            String filter = conditions.of(List.of(table), 1);
            where.add(filter);
            if (!mayBeAbsent(table)) {
                joins.get(table).filters().add(filter);
            }
        }
        spansTablesInWhere = !isPlain && visible.size() > 1 && dice.oneIn(4);
        if (spansTablesInWhere) {
            where.add(conditions.of(visible, 2));
        }
    }

    private boolean mayBeAbsent(int table) {
        return joins.get(table).kind().matches("left.*|full")
                || joins.stream().skip(table + 1L).anyMatch(join -> join.kind().matches("right|full"));
    }

    private String selection() {
        if (dice.oneIn(isPlain ? 2 : 8) && style != Style.USING) {
            return dice.pick("*", "* exclude (t0.s)");
        }
        StringJoiner items = new StringJoiner(", ").add(style == Style.USING ? "k" : "t0.k");
        for (int table : visible) {
            items.add("t" + table + ".id").add("t" + table + "." + dice.pick("*", "n", "s", "k", "ts", "f"));
        }
        for (int item = isPlain ? 0 : dice.below(4); item > 0; item--) {
            items.add((dice.oneIn(10) ? "'x'" : anyValue()) + " as v" + item);
        }
        return items.toString();
    }

    private String sortedOutput() {
        return body.contains(" as v1 ") ? "v1" : dice.pick("1", "2");
    }

    private String anyValue() {
        return style == Style.USING && dice.oneIn(3)
                ? dice.pick("k + 1", "coalesce(k, 9)", "(k > 3)", "case when k > 0 and k < 3 then 6 / k end")
                : conditions.terms.of(conditions.anyType(), visible, 2).sql();
    }
}
