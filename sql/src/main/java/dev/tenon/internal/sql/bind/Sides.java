package dev.tenon.internal.sql.bind;

import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comparison of a value of the table that a step joins, the right, with one of the tables before it. */
record Sides(Comparison comparison, Operand left, Operand right, boolean rightIsFirst) {
    static @Nullable Sides of(Predicate condition, int rightTable, Meanings meanings) {
        if (!(condition instanceof Comparison comparison) || comparison.hasLiteral()) {
            return null;
        }
        boolean rightIsFirst = meanings.isOf(comparison.left(), rightTable);
        Operand left = rightIsFirst ? comparison.right() : comparison.left();
        Operand right = rightIsFirst ? comparison.left() : comparison.right();
        boolean divides = meanings.isOf(right, rightTable)
                && !meanings.tablesOf(List.of(left)).get(rightTable);
        return divides ? new Sides(comparison, left, right, rightIsFirst) : null;
    }

    /** Whether it can hold when the right value is below (-1), equal to (0) or above (1) the left. */
    boolean admitsRight(int order) {
        return comparison.operator().admits(rightIsFirst ? order : -order);
    }
}
