package dev.tenon;

import dev.tenon.RandomTerms.Term;
import dev.tenon.RandomTerms.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Conditions that mean the same to tenon and to DuckDB. Each is safe to put beside AND. */
final class RandomConditions {
    final RandomTerms terms;

    /** How the two sides of each key are stored, such as {@code double=int}. */
    final List<String> keyStorages = new ArrayList<>();

    private final Dice dice;

    RandomConditions(Dice dice, List<RandomTable> files) {
        this.dice = dice;
        this.terms = new RandomTerms(dice, files, tables -> test(tables, 0));
    }

    String key(List<Integer> earlier, int table) {
        Term[] sides;
        if (dice.oneIn(3)) {
            ValueType type = anyType();
            sides = byValue(type, terms.of(type, earlier, 2), terms.of(type, List.of(table), 1));
        } else {
            String name = dice.pick("k", "k", "k", "k", "j", "s", "d", "ts", "ts", "f", "b");
            sides = new Term[] {terms.column(dice.any(earlier), name), terms.column(table, name)};
            // These have values with two spellings.
            sides = name.matches("ts|f") ? byValue(name.equals("f") ? ValueType.DOUBLE : ValueType.TIME, sides) : sides;
        }
        keyStorages.add(String.join(
                "=", Arrays.stream(sides).map(Term::storage).sorted().toList()));
        dice.shuffle(Arrays.asList(sides));
        return sides[0] + " = " + sides[1];
    }

    /** Two texts are equal if they look the same, where DuckDB has their values. */
    private static Term[] byValue(ValueType type, Term... sides) {
        boolean needsCast = type != ValueType.WORD && sides[0].isText() && sides[1].isText();
        return needsCast ? new Term[] {sides[0], sides[1].castTo(type)} : sides;
    }

    /** Ties two tables together, but is no key. */
    String link(int left, int right) {
        ValueType type = dice.pick(ValueType.NUMBER, ValueType.TIME, ValueType.TIME, ValueType.DOUBLE, ValueType.WORD);
        List<Integer> earlier = List.of(left);
        List<Integer> own = List.of(right);
        String form = dice.make(
                () -> "L.n between R.n and R.m",
                () -> "R.n between L.n and L.m",
                () -> "L.n < R.m and R.n <= L.m",
                () -> "L.m > R.n and L.m < coalesce(R.m, 5)",
                () -> "not (L.n < R.n or L.n >= R.m)",
                () -> "(L.k = R.k or L.j = R.j)",
                () -> "L.ts >= R.ts and L.ts < R.ts + interval " + dice.pick("500 millisecond", "1 day"),
                () -> terms.of(type, earlier, 1) + " between " + terms.of(type, own, 1) + " and "
                        + terms.of(type, own, 1),
                () -> compare(type, terms.of(type, earlier, 1), terms.of(type, own, 1)));
        return form.replace("L.", "t" + left + ".").replace("R.", "t" + right + ".");
    }

    String of(List<Integer> tables, int depth) {
        String not = dice.pick("", "", "not ");
        if (depth == 0 || dice.oneIn(2)) {
            return not + test(tables, dice.below(3));
        }
        StringBuilder chain = new StringBuilder(of(tables, depth - 1));
        for (int more = 1 + dice.below(2); more > 0; more--) {
            chain.append(dice.pick(" or ", " or ", " and ")).append(of(tables, depth - 1));
        }
        return not + "(" + chain + ")";
    }

    ValueType anyType() {
        return dice.pick(
                ValueType.NUMBER,
                ValueType.NUMBER,
                ValueType.NUMBER,
                ValueType.TIME,
                ValueType.TIME,
                ValueType.WORD,
                ValueType.WORD,
                ValueType.DOUBLE,
                ValueType.BOOLEAN);
    }

    private String test(List<Integer> tables, int depth) {
        ValueType type = anyType();
        Term value = terms.of(type, tables, depth);
        String not = dice.pick(" ", " not ");
        return dice.make(
                () -> value + operator() + (dice.oneIn(12) ? "null" : terms.literal(type)),
                () -> terms.literal(type) + operator() + value,
                () -> compare(type, value, terms.of(type, tables, depth)),
                () -> compare(
                        ValueType.DOUBLE,
                        terms.of(ValueType.DOUBLE, tables, depth),
                        terms.of(ValueType.NUMBER, tables, depth)),
                () -> value + not + "between " + terms.literal(type) + " and " + terms.of(type, tables, 0),
                () -> value + not + "in (" + terms.literal(type) + ", " + terms.literal(type) + ", "
                        + dice.pick(
                                "null", terms.literal(type), "" + byValue(type, value, terms.of(type, tables, 0))[1])
                        + ")",
                () -> terms.of(ValueType.WORD, tables, depth) + not + "like "
                        + dice.pick(
                                "'a%'", "'%b'", "'_'", "'a!%' escape '!'", "" + terms.of(ValueType.WORD, tables, 0)),
                () -> terms.column(dice.any(tables), "ts") + dice.pick(" < ", " >= ") + "'2024-03-01 10:00:00'",
                () -> terms.of(ValueType.BOOLEAN, tables, depth).sql(),
                () -> value + " is" + not + "null");
    }

    private String compare(ValueType type, Term first, Term second) {
        String operator = operator();
        Term[] sides = operator.matches(" [<>]=? ") ? new Term[] {first, second} : byValue(type, first, second);
        return "(" + sides[0] + operator + sides[1] + ")";
    }

    private String operator() {
        return " " + dice.pick("=", "<>", "!=", "<", "<=", ">", ">=", "is distinct from", "is not distinct from") + " ";
    }
}
