package dev.tenon.internal.sql.bind;

import dev.tenon.Match;
import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds equalities that follow from those in WHERE. With {@code FROM a, b, c WHERE a.k = c.k AND b.k = c.k}, the one
 * between {@code a} and {@code b} lets the tables be joined in the order in which they are written.
 */
final class ImpliedKeys {
    private final Meanings meanings;
    /** By a rule and an operand, all the operands that are equal to it under that rule. */
    private final Map<List<Object>, List<Operand>> equals = new HashMap<>();

    private ImpliedKeys(Meanings meanings) {
        this.meanings = meanings;
    }

    /** Only for tables after commas that have no equality of their own with an earlier one. */
    static List<Predicate> of(List<Predicate> where, List<Joined> tables, Meanings meanings) {
        ImpliedKeys keys = new ImpliedKeys(meanings);
        List<Comparison> equalities = new ArrayList<>();
        BitSet linked = new BitSet();
        for (Predicate condition : where) {
            BitSet used = meanings.tablesOf(condition.operands());
            if (JoinOrder.isEquality(condition) && used.cardinality() > 1) {
                equalities.add((Comparison) condition);
                keys.unite((Comparison) condition);
                linked.set(used.length() - 1);
            }
        }
        List<Predicate> implied = new ArrayList<>();
        for (Comparison equality : equalities) {
            for (Operand side : equality.operands()) {
                int table = meanings.tablesOf(List.of(side)).length() - 1;
                if (tables.get(table).afterComma() && !linked.get(table)) {
                    keys.addEarlierEqual(side, table, meanings.ruleOf(equality), implied);
                }
            }
        }
        return implied;
    }

    private List<Operand> equalsOf(Operand operand, Match match) {
        return equals.computeIfAbsent(
                List.of(match, meanings.identityOf(operand)), key -> new ArrayList<>(List.of(operand)));
    }

    private void unite(Comparison equality) {
        Match match = meanings.ruleOf(equality);
        List<Operand> united = equalsOf(equality.left(), match);
        List<Operand> others = equalsOf(equality.right(), match);
        // Each list is one group, and the groups have no member in common.
        if (!meanings.identityOf(united.get(0)).equals(meanings.identityOf(others.get(0)))) {
            for (Operand other : others) {
                united.add(other);
                equals.put(List.of(match, meanings.identityOf(other)), united);
            }
        }
    }

    private void addEarlierEqual(Operand operand, int table, Match match, List<Predicate> implied) {
        for (Operand other : equalsOf(operand, match)) {
            if (meanings.tablesOf(List.of(other)).length() <= table) {
                implied.add(meanings.defineRule(new Comparison(other, Operator.EQUAL, operand), match));
                return;
            }
        }
    }
}
