package dev.tenon;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** Joins by nested loops, one step at a time, and notes what becomes of each row. It shares no code with the engines. */
final class PlainJoin {
    /** Its id is unique among all tables. A blank key is empty. */
    record Input(String id, String k, String j, int score) {
        String line() {
            return String.join(",", id, k, j, "" + score);
        }
    }

    /** The rows so far. Each has a place for every table, which is null if the table has no part in it. */
    List<Input[]> rows = new ArrayList<>();

    final List<Step> steps = new ArrayList<>();

    private final int tables;
    private final JoinKind kind;
    private final Multiple multiple;

    static final class Step {
        long leftRows;
        long multiplied;
        final List<Input[]> unmatchedLeft = new ArrayList<>();
        final List<Input> unmatchedRight = new ArrayList<>();
        long passedOver;
    }

    PlainJoin(List<Input> first, int tables, JoinKind kind, Multiple multiple) {
        this.tables = tables;
        this.kind = kind;
        this.multiple = multiple;
        for (Input input : first) {
            rows.add(with(new Input[tables], 0, input));
        }
    }

    void join(List<Input> right, BiPredicate<Input[], Input> pairs) {
        Step step = new Step();
        steps.add(step);
        step.leftRows = rows.size();
        boolean onlyTests = kind == JoinKind.SEMI || kind == JoinKind.ANTI;
        Set<Input> offered = new HashSet<>();
        Set<Input> matched = new HashSet<>();
        List<Input[]> made = new ArrayList<>();
        for (Input[] left : rows) {
            List<Input> partners =
                    right.stream().filter(input -> pairs.test(left, input)).toList();
            List<Input> chosen = onlyTests ? partners : choose(partners);
            offered.addAll(partners);
            matched.addAll(chosen);
            if (chosen.isEmpty()) {
                step.unmatchedLeft.add(left);
                if (Set.of(JoinKind.LEFT, JoinKind.FULL, JoinKind.ANTI).contains(kind)) {
                    made.add(left);
                }
            } else if (kind == JoinKind.SEMI) {
                made.add(left);
            } else if (!onlyTests) {
                step.multiplied += chosen.size() > 1 ? 1 : 0;
                chosen.forEach(input -> made.add(with(left, steps.size(), input)));
            }
        }
        for (Input input : right) {
            if (!matched.contains(input)) {
                step.unmatchedRight.add(input);
                step.passedOver += offered.contains(input) ? 1 : 0;
                if (kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
                    made.add(with(new Input[tables], steps.size(), input));
                }
            }
        }
        rows = made;
    }

    private List<Input> choose(List<Input> partners) {
        if (partners.isEmpty() || multiple == Multiple.ALL) {
            return partners;
        }
        return List.of(partners.get(multiple == Multiple.FIRST ? 0 : partners.size() - 1));
    }

    private static Input[] with(Input[] row, int table, Input input) {
        Input[] changed = row.clone();
        changed[table] = input;
        return changed;
    }
}
