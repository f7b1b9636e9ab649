package dev.tenon.internal.sql.bind;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.plan.Pick;
import dev.tenon.internal.planning.bind.BoundCondition;
import dev.tenon.internal.planning.bind.Term;
import dev.tenon.internal.sql.condition.Combination;
import dev.tenon.internal.sql.condition.Compare;
import dev.tenon.internal.sql.condition.FirstValue;
import dev.tenon.internal.sql.condition.InList;
import dev.tenon.internal.sql.condition.IsNull;
import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.condition.Wildcards;
import dev.tenon.internal.sql.syntax.ColumnName;
import dev.tenon.internal.sql.syntax.Operand;
import dev.tenon.internal.sql.syntax.Predicate;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Turns predicates into conditions on slots, and so decides how each pair of values is compared. */
final class ConditionBuilder {
    private final Meanings meanings;
    private final JoinOrder order;
    private final BoundCondition.Operands slots;
    private final boolean nullsEqual;

    ConditionBuilder(Meanings meanings, JoinOrder order, BoundCondition.Operands slots, boolean nullsEqual) {
        this.meanings = meanings;
        this.order = order;
        this.slots = slots;
        this.nullsEqual = nullsEqual;
    }

    Condition build(Predicate predicate) {
        if (predicate instanceof Junction junction) {
            List<Condition> parts = new ArrayList<>();
            for (Predicate part : junction.parts()) {
                parts.add(build(part));
            }
            return new Combination(junction.needsAll(), List.copyOf(parts));
        }
        if (predicate instanceof Comparison comparison) {
            return compare(comparison);
        }
        if (predicate instanceof Predicate.NullTest test) {
            return new IsNull(asRead(test.operand()), test.negated());
        }
        if (predicate instanceof Predicate.Like like) {
            int escape = like.escape().isEmpty()
                    ? Wildcards.NO_ESCAPE
                    : like.escape().codePointAt(0);
            return new Wildcards(asRead(like.operand()), asRead(like.pattern()), escape, like.negated());
        }
        return among((Predicate.Among) predicate);
    }

    private Condition compare(Comparison comparison) {
        // A blank is equal to nothing, yet it differs from a value that is not blank, which a null does not.
        boolean differsFromBlank = comparison.followsKeyRules() && comparison.operator() == Operator.UNEQUAL;
        Condition compare = new Compare(
                side(comparison.left(), comparison),
                comparison.operator(),
                side(comparison.right(), comparison),
                differsFromBlank || (comparison.followsKeyRules() && nullsEqual));
        if (!differsFromBlank || nullsEqual) {
            return compare;
        }
        return new Combination(
                /* needsAll= */ true,
                List.of(
                        compare,
                        new IsNull(asRead(comparison.left()), /* negated= */ true),
                        new IsNull(asRead(comparison.right()), /* negated= */ true)));
    }

    /** One of a comparison's operands, in the form in which it is compared. */
    FirstValue side(Operand operand, Comparison comparison) {
        if (comparison.followsKeyRules()) {
            return canonical(operand, meanings.ruleOf(comparison));
        }
        if (hasLiteralOf(Kind.NUMBER, comparison)) {
            return canonical(operand, Match.NUMBER).orNumber();
        }
        if (hasLiteralOf(Kind.BOOLEAN, comparison)) {
            return canonical(operand, Match.IGNORE_CASE);
        }
        return comparison.hasLiteral() ? asRead(operand) : asRead(operand).orNumber();
    }

    private static boolean hasLiteralOf(int kind, Comparison comparison) {
        return comparison.left().isLiteralOf(kind) || comparison.right().isLiteralOf(kind);
    }

    private Condition among(Predicate.Among among) {
        boolean numeric = among.literals().get(0).kind() == Kind.NUMBER;
        List<String> members = new ArrayList<>();
        for (Constant literal : among.literals()) {
            members.add((numeric ? canonical(literal, Match.NUMBER) : literal).text());
        }
        FirstValue operand = numeric ? canonical(among.operand(), Match.NUMBER) : asRead(among.operand());
        return new InList(operand, List.copyOf(members), among.negated());
    }

    private FirstValue asRead(Operand operand) {
        FirstValue.Choice[] choices = new FirstValue.Choice[operand.columns().size()];
        for (int index = 0; index < choices.length; index++) {
            ColumnName column = operand.columns().get(index);
            choices[index] = new FirstValue.Choice(slots.value(termOf(column)), null, meanings.decimalMarkOf(column));
        }
        return new FirstValue(choices, operand.fallback());
    }

    private FirstValue canonical(Operand operand, Match match) {
        FirstValue.Choice[] choices = new FirstValue.Choice[operand.columns().size()];
        for (int index = 0; index < choices.length; index++) {
            Term term = termOf(operand.columns().get(index));
            boolean hasAlternative =
                    index + 1 < choices.length || operand.fallback().kind() != Kind.NULL;
            Pick original = hasAlternative ? slots.value(term) : null;
            choices[index] = new FirstValue.Choice(slots.canonical(term, match), original, null);
        }
        return new FirstValue(choices, canonical(operand.fallback(), match));
    }

    private static Constant canonical(Constant literal, Match match) {
        Block spelled = new Block();
        try {
            return literal.kind() != Kind.NULL
                            && new KeyRule(match).newEncoder().append(literal.toValue(), spelled)
                    ? new Constant(Kind.TEXT, new String(spelled.bytes(), 0, spelled.length(), UTF_8))
                    : Constant.NULL;
        } catch (BadRowException e) {
            throw new UsageException("the query compares " + Words.quoted(literal.text()) + " as a "
                    + Words.option(match) + ", which it is not");
        }
    }

    private Term termOf(ColumnName column) {
        return order.renumber(meanings.termOf(column));
    }
}
