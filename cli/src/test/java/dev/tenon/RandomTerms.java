package dev.tenon;

import static dev.tenon.RandomTable.TEXT;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;

/** Values that mean the same to tenon and to DuckDB. Each reads one of the given tables at least, and none can fail. */
final class RandomTerms {
    private static final String COMPUTED = "computed";

    private final Dice dice;
    private final List<RandomTable> files;
    private final Function<List<Integer>, String> conditions;

    enum ValueType {
        NUMBER("decimal(18,4)", "k", "j", "n", "m"),
        DOUBLE("double", "f"),
        WORD("text", "s"),
        TIME("timestamp", "d", "ts", "ts"),
        BOOLEAN("boolean", "b");

        final String sql;
        private final String columns;

        ValueType(String sql, String... columns) {
            this.sql = sql;
            this.columns = String.join(" ", columns);
        }
    }

    /** @param storage as in {@link RandomTable}; text if any of its values may be */
    record Term(String sql, String storage) {
        boolean isText() {
            return storage.equals(TEXT);
        }

        Term castTo(ValueType type) {
            return new Term("cast(" + sql + " as " + type.sql + ")", COMPUTED);
        }

        @Override
        public String toString() {
            return sql;
        }
    }

    RandomTerms(Dice dice, List<RandomTable> files, Function<List<Integer>, String> conditions) {
        this.dice = dice;
        this.files = files;
        this.conditions = conditions;
    }

    Term column(int table, String... names) {
        String name = dice.pick(names);
        return new Term(
                "t" + table + "." + name,
                requireNonNull(files.get(table).storage().get(name)));
    }

    Term of(ValueType type, List<Integer> tables, int depth) {
        if (depth == 0 || dice.oneIn(3)) {
            Term column = column(dice.any(tables), type.columns.split(" ", -1));
            // Text is read as an exact number, which NaN is not.
            return type == ValueType.DOUBLE && column.isText() ? column.castTo(type) : column;
        }
        if (dice.oneIn(3)) {
            return choice(type, tables, depth - 1);
        }
        Term first = of(type, tables, depth - 1);
        String sql = switch (type) {
            case NUMBER -> number(first, tables, depth - 1);
            case DOUBLE ->
                dice.oneIn(3)
                        ? dice.pick("abs(", "round(", "-(") + first + ")"
                        : "(" + first + dice.pick(" + ", " - ", " * ") + of(ValueType.NUMBER, tables, 0) + ")";
            case WORD -> word(first, tables, depth - 1);
            case TIME -> time(first, tables);
            case BOOLEAN -> "(" + conditions.apply(tables) + ")";
        };
        return new Term(sql, type == ValueType.WORD ? TEXT : COMPUTED);
    }

    String literal(ValueType type) {
        String day = dice.any(RandomTable.DAYS);
        return switch (type) {
            case NUMBER -> dice.pick("0", "1", "2", "-2", "2.5", "3.00", "10");
            case DOUBLE -> "cast(" + dice.pick("'NaN'", "0", "2.5") + " as double)";
            case WORD -> dice.pick("'b'", "'ab'", "'é'");
            case TIME ->
                dice.pick("date '" + day + "'", "timestamp '" + day + " " + dice.any(RandomTable.CLOCKS) + "'");
            case BOOLEAN -> dice.pick("true", "false");
        };
    }

    private Term choice(ValueType type, List<Integer> tables, int depth) {
        Term first = of(type, tables, depth);
        Term second = dice.oneIn(3) ? new Term(literal(type), COMPUTED) : of(type, tables, depth);
        String sql = dice.make(
                () -> "coalesce(" + first + ", " + second + ")",
                () -> "coalesce(" + first + ", " + second + ", " + literal(type) + ")",
                () -> "nullif(" + first + ", " + literal(type) + ")",
                () -> "case when " + conditions.apply(tables) + " then " + first
                        + dice.pick("", " else " + second, " else " + second) + " end");
        return new Term(sql, first.isText() || second.isText() ? TEXT : COMPUTED);
    }

    private String number(Term first, List<Integer> tables, int depth) {
        Term divisor = column(dice.any(tables), "j");
        return dice.make(
                () -> "(" + first + dice.pick(" + ", " - ") + of(ValueType.NUMBER, tables, depth) + ")",
                () -> "(" + first + dice.pick(" + ", " - ", " * ") + literal(ValueType.NUMBER) + ")",
                () -> "(" + first + " * " + divisor + ")",
                () -> "(" + first + " / nullif(" + divisor + ", 0))",
                () -> "case when " + divisor + " > 0 then " + first + " + 6 / " + divisor + " else 0 end",
                () -> dice.pick("abs(", "round(", "-(") + first + ")",
                () -> first.castTo(ValueType.NUMBER).sql(),
                () -> "cast(" + column(dice.any(tables), "n", "m", "k") + " as int)",
                () -> "length(" + of(ValueType.WORD, tables, depth) + ")",
                () -> "(cast(" + of(ValueType.TIME, tables, depth) + " as date) - date '2024-02-29')");
    }

    /** None is empty, since a blank key matches nothing in tenon. */
    private String word(Term first, List<Integer> tables, int depth) {
        return dice.make(
                () -> dice.pick("lower(", "upper(", "trim(") + first + ")",
                () -> dice.pick("left(", "right(") + first + dice.pick(", 1)", ", 2)"),
                () -> "nullif(" + dice.pick("substr(" + first + ", 2)", "split_part(" + first + ", 'b', 1)") + ", '')",
                () -> dice.pick("replace(", "regexp_replace(") + first + ", 'b', 'a')",
                () -> dice.pick("lpad(", "rpad(") + first + ", 2, 'b')",
                () -> "(" + first + " || " + of(ValueType.WORD, tables, depth) + ")",
                () -> "concat('x', " + first + ", " + column(dice.any(tables), "j", "s") + ")");
    }

    private String time(Term first, List<Integer> tables) {
        String sign = dice.pick(" + ", " - ");
        return dice.make(
                () -> "(" + first + sign + "interval " + dice.pick("1 day", "1 month", "10 hour", "500 millisecond")
                        + ")",
                () -> "(" + first + sign + "interval (" + column(dice.any(tables), "j") + ") day)",
                () -> "cast(" + first + dice.pick(" as date)", " as timestamp)"),
                () -> "(cast(" + first + " as date)" + sign + "1)");
    }
}
