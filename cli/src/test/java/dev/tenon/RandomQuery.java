package dev.tenon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * A query that means the same to tenon and to DuckDB. Its tables t0, t1... have a row number id, keys k and j, numbers
 * n and m, and text s.
 */
final class RandomQuery {
    private static final String[] KINDS = {"", "inner", "left", "left outer", "right", "full", "semi", "anti", "cross"};
    private static final String[] OPERATORS = {"=", "<>", "!=", "<", "<=", ">", ">="};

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
    final String text;
    boolean spansTablesInWhere;

    private final Random random;
    private final StringBuilder from = new StringBuilder("t0");
    private final List<String> where = new ArrayList<>();

    RandomQuery(Random random, int tables) {
        this.random = random;
        style = pick(Style.ON, Style.ON, Style.ON, Style.USING, Style.COMMAS);
        joins.add(new Joined("inner", "", new ArrayList<>()));
        visible.add(0);
        int subqueries = random.nextInt(4) == 0 ? 1 + random.nextInt(tables - 1) : 0;
        while (joins.size() < tables - subqueries) {
            addJoin(joins.size());
        }
        addWhere();
        Collections.shuffle(where, random);
        int place = random.nextInt(where.size() + 1);
        while (joins.size() < tables) {
            where.add(place++, subquery(joins.size()));
        }
        text = "select " + selection() + " from " + from + (where.isEmpty() ? "" : " where ")
                + String.join(" and ", where);
    }

    private void addJoin(int table) {
        String kind = style == Style.COMMAS ? "cross" : style == Style.USING ? KINDS[random.nextInt(6)] : pick(KINDS);
        String on = kind.equals("cross") || style != Style.ON ? "true" : joinCondition(table);
        from.append(style == Style.COMMAS ? ", t" : " " + kind + " join t").append(table);
        from.append(style == Style.USING ? " using (k)" : kind.equals("cross") ? "" : " on " + on);
        joins.add(new Joined(kind, on, new ArrayList<>()));
        if (!kind.equals("semi") && !kind.equals("anti")) {
            visible.add(table);
        }
    }

    private String subquery(int table) {
        String kind = pick("semi", "anti");
        List<String> own = random.nextBoolean() ? List.of(condition(List.of(table), 1)) : List.of();
        String on = random.nextBoolean() ? key(any(visible), table) : link(any(visible), table);
        joins.add(new Joined(kind, on, own));
        return (kind.equals("anti") ? "not " : "") + "exists (select 1 from t" + table + " where " + on
                + own.stream().map(" and "::concat).collect(Collectors.joining()) + ")";
    }

    private String joinCondition(int table) {
        List<String> parts = new ArrayList<>();
        for (int keys = pick(0, 1, 1, 1, 2); keys > 0; keys--) {
            parts.add(key(any(visible), table));
        }
        if (parts.isEmpty() || random.nextInt(3) == 0) {
            parts.add(link(any(visible), table));
        }
        if (random.nextInt(3) == 0) {
            parts.add(condition(List.of(any(visible), table), 2));
        }
        Collections.shuffle(parts, random);
        return String.join(" and ", parts);
    }

    private void addWhere() {
        if (style == Style.COMMAS) {
            List<Integer> chain = new ArrayList<>(visible);
            Collections.shuffle(chain, random);
            for (int next = 1; next < chain.size(); next++) {
                int earlier = chain.get(random.nextInt(next));
                where.add(random.nextInt(5) == 0 ? link(earlier, chain.get(next)) : key(earlier, chain.get(next)));
            }
        }
        for (int count = random.nextInt(3); count > 0; count--) {
            int table = any(visible);
            String filter = condition(List.of(table), 1);
            where.add(filter);
            if (!mayBeAbsent(table)) {
                joins.get(table).filters().add(filter);
            }
        }
        spansTablesInWhere = visible.size() > 1 && random.nextInt(4) == 0;
        if (spansTablesInWhere) {
            where.add(condition(visible, 2));
        }
    }

    private boolean mayBeAbsent(int table) {
        return joins.get(table).kind().matches("left.*|full")
                || joins.stream().skip(table + 1L).anyMatch(join -> join.kind().matches("right|full"));
    }

    private String selection() {
        if (style != Style.USING && random.nextInt(4) == 0) {
            return "*";
        }
        StringJoiner items = new StringJoiner(", ").add(style == Style.USING ? "k" : "t0.k");
        for (int table : visible) {
            items.add(column(table, "id"))
                    .add(random.nextInt(5) == 0 ? "t" + table + ".*" : column(table, "n", "s", "k"));
        }
        return random.nextInt(3) > 0
                ? items.toString()
                : items + ", 'x' as tag, coalesce(" + column(any(visible), "s") + ", " + column(any(visible), "s")
                        + ", 'none') c";
    }

    private String key(int left, int right) {
        List<String> sides = Arrays.asList(column(left, "k", "k", "j"), column(right, "k", "k", "j"));
        if (random.nextInt(8) == 0) {
            sides.set(0, "coalesce(" + sides.get(0) + ", " + column(left, "j") + ")");
        }
        Collections.shuffle(sides, random);
        return String.join(" = ", sides);
    }

    private String link(int left, int right) {
        String l = "t" + left;
        String r = "t" + right;
        return pick(
                l + ".n between " + r + ".n and " + r + ".m",
                r + ".n between " + l + ".n and " + l + ".m",
                l + ".n < " + r + ".m and " + r + ".n <= " + l + ".m",
                l + ".m > " + r + ".n and " + l + ".m < coalesce(" + r + ".m, 5)",
                "not (" + l + ".n < " + r + ".n or " + l + ".n >= " + r + ".m)",
                l + ".s " + pick(OPERATORS) + " " + r + ".s",
                "(" + l + ".k = " + r + ".k or " + l + ".j = " + r + ".j)");
    }

    /** Safe to put beside AND. */
    private String condition(List<Integer> tables, int depth) {
        String not = pick("", "", "not ");
        if (depth == 0 || random.nextBoolean()) {
            return not + test(tables);
        }
        StringBuilder chain = new StringBuilder(condition(tables, depth - 1));
        for (int more = 1 + random.nextInt(2); more > 0; more--) {
            chain.append(pick(" or ", " or ", " and ")).append(condition(tables, depth - 1));
        }
        return not + "(" + chain + ")";
    }

    private String test(List<Integer> tables) {
        String number = column(any(tables), "n", "m");
        String word = column(any(tables), "s");
        String not = pick(" ", " not ");
        String operator = " " + pick(OPERATORS) + " ";
        return pick(
                number + operator + pick("0", "-2", "2.5", "10", "1e1", "null"),
                "3" + operator + "coalesce(" + number + ", " + column(any(tables), "m") + ", 7)",
                number + operator + column(any(tables), "n", "m"),
                word + operator + pick("'b'", "'ab'", "'é'", column(any(tables), "s")),
                number + not + "between -1 and " + pick("9", column(any(tables), "m")),
                column(any(tables), "k", "j") + not + "in (1, 2.0, " + pick("3", "null", column(any(tables), "j"))
                        + ")",
                word + not + "in ('a', 'a%', 'é')",
                word + not + "like "
                        + pick("'a%'", "'%b'", "'_'", "'%a%b%'", "'a!%' escape '!'", column(any(tables), "s")),
                pick(number, word) + " is" + not + "null");
    }

    private String column(int table, String... names) {
        return "t" + table + "." + pick(names);
    }

    private int any(List<Integer> tables) {
        return tables.get(random.nextInt(tables.size()));
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
