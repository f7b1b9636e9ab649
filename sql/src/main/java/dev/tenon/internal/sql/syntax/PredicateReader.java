package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.plan.Constant;
import dev.tenon.internal.sql.condition.Operator;
import dev.tenon.internal.sql.syntax.Predicate.Comparison;
import dev.tenon.internal.sql.syntax.Predicate.Junction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.sf.jsqlparser.expression.BinaryExpression;
import net.sf.jsqlparser.expression.BooleanValue;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.NotExpression;
import net.sf.jsqlparser.expression.operators.conditional.AndExpression;
import net.sf.jsqlparser.expression.operators.conditional.OrExpression;
import net.sf.jsqlparser.expression.operators.relational.Between;
import net.sf.jsqlparser.expression.operators.relational.ComparisonOperator;
import net.sf.jsqlparser.expression.operators.relational.ExistsExpression;
import net.sf.jsqlparser.expression.operators.relational.InExpression;
import net.sf.jsqlparser.expression.operators.relational.IsNullExpression;
import net.sf.jsqlparser.expression.operators.relational.LikeExpression;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/** Reads conditions from JSqlParser's tree. */
final class PredicateReader {
    private final Parse parse;
    private final OperandReader operands;

    /** Takes an EXISTS that must hold whatever else does. */
    interface Subqueries {
        void add(Expression subquery, boolean negated);
    }

    PredicateReader(Parse parse, OperandReader operands) {
        this.parse = parse;
        this.operands = operands;
    }

    /** The conditions that must all hold. With no {@code subqueries}, EXISTS is refused. */
    List<Predicate> conjuncts(Expression condition, @Nullable Subqueries subqueries) {
        Predicate whole = read(condition, /* negated= */ false, subqueries);
        return whole instanceof Junction junction && junction.needsAll() ? junction.parts() : List.of(whole);
    }

    private Predicate read(Expression expression, boolean negated, @Nullable Subqueries subqueries) {
        Expression node = OperandReader.withoutBrackets(expression);
        if (node instanceof NotExpression not) {
            return read(not.getExpression(), !negated, subqueries);
        }
        if (node instanceof AndExpression || node instanceof OrExpression) {
            return junction((BinaryExpression) node, negated, subqueries);
        }
        if (node instanceof ExistsExpression exists) {
            if (subqueries == null) {
                throw parse.startOf(exists.getRightExpression()).unsupported("EXISTS in ON or under OR");
            }
            subqueries.add(exists.getRightExpression(), negated != exists.isNot());
            return Junction.allOf(List.of());
        }
        return test(node, negated);
    }

    /** A loop, as the tree of a long chain is as deep as the chain is long. */
    private Predicate junction(BinaryExpression chain, boolean negated, @Nullable Subqueries subqueries) {
        List<Expression> links = new ArrayList<>();
        Expression rest = chain;
        for (; rest.getClass() == chain.getClass(); rest = ((BinaryExpression) rest).getLeftExpression()) {
            links.add(((BinaryExpression) rest).getRightExpression());
        }
        links.add(rest);
        Collections.reverse(links);
        boolean needsAll = (chain instanceof AndExpression) != negated;
        List<Predicate> parts = new ArrayList<>();
        for (Expression link : links) {
            parts.add(read(link, negated, needsAll ? subqueries : null));
        }
        return Junction.of(needsAll, parts);
    }

    private Predicate test(Expression node, boolean negated) {
        if (node instanceof ComparisonOperator comparison) {
            return compare(
                    operands.read(comparison.getLeftExpression()),
                    Operator.of(comparison.getStringExpression()),
                    comparison.getRightExpression(),
                    negated);
        }
        if (node instanceof Between between) {
            return between(between, negated != between.isNot());
        }
        if (node instanceof InExpression in) {
            return in(in, negated != in.isNot());
        }
        if (node instanceof LikeExpression like) {
            return like(like, negated != like.isNot());
        }
        if (node instanceof IsNullExpression test) {
            return new Predicate.NullTest(operands.read(test.getLeftExpression()), negated != test.isNot());
        }
        if (node instanceof BooleanValue truth) {
            return new Junction(truth.getValue() != negated, List.of());
        }
        String value = operands.read(node).describe();
        throw parse.startOf(node).error("a value is not a condition. Compare it, as in " + value + " = true");
    }

    private Predicate compare(Operand left, Operator operator, Expression right, boolean negated) {
        return new Comparison(left, negated ? operator.negated() : operator, operands.read(right));
    }

    private Predicate between(Between between, boolean negated) {
        Operand value = operands.read(between.getLeftExpression());
        return Junction.of(
                !negated,
                List.of(
                        compare(value, Operator.AT_LEAST, between.getBetweenExpressionStart(), negated),
                        compare(value, Operator.AT_MOST, between.getBetweenExpressionEnd(), negated)));
    }

    private Predicate in(InExpression in, boolean negated) {
        if (in.getRightExpression() instanceof Select) {
            throw parse.startOf(in).unsupported("IN with a subquery", "Write [NOT] EXISTS");
        }
        if (!(in.getRightExpression() instanceof ParenthesedExpressionList<?> list) || list.isEmpty()) {
            throw parse.startOf(in).error("IN takes a list of values in brackets");
        }
        Operand value = operands.read(in.getLeftExpression());
        List<Predicate> parts = new ArrayList<>();
        List<Constant> texts = new ArrayList<>();
        List<Constant> numbers = new ArrayList<>();
        for (Expression item : list) {
            Operand member = operands.read(item);
            if (!value.isLiteral() && (member.isLiteralOf(Kind.TEXT) || member.isLiteralOf(Kind.NUMBER))) {
                (member.isLiteralOf(Kind.TEXT) ? texts : numbers).add(member.fallback());
            } else {
                parts.add(new Comparison(value, negated ? Operator.UNEQUAL : Operator.EQUAL, member));
            }
        }
        for (List<Constant> literals : List.of(texts, numbers)) {
            if (!literals.isEmpty()) {
                parts.add(new Predicate.Among(value, literals, negated));
            }
        }
        return Junction.of(negated, parts);
    }

    private Predicate like(LikeExpression like, boolean negated) {
        Operand pattern = operands.read(like.getRightExpression());
        String escape = "";
        if (like.getEscape() != null) {
            Operand given = operands.read(like.getEscape());
            escape = given.fallback().text();
            if (!given.isLiteralOf(Kind.TEXT) || escape.codePointCount(0, escape.length()) != 1) {
                throw parse.startOf(like).error("ESCAPE takes one character in single quotes");
            }
            if (pattern.fallback().text().replace(escape + escape, "").endsWith(escape)) {
                throw parse.startOf(like).error("the pattern of LIKE ends with its ESCAPE character");
            }
        }
        return new Predicate.Like(operands.read(like.getLeftExpression()), pattern, escape, negated);
    }
}
