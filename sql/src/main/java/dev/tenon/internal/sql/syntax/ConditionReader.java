package dev.tenon.internal.sql.syntax;

import dev.tenon.internal.plan.expression.Check;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.sql.grammar.SqlLexer;
import dev.tenon.internal.sql.grammar.SqlParser.BetweenContext;
import dev.tenon.internal.sql.grammar.SqlParser.ComparisonContext;
import dev.tenon.internal.sql.grammar.SqlParser.ConjunctionContext;
import dev.tenon.internal.sql.grammar.SqlParser.ExpressionContext;
import dev.tenon.internal.sql.grammar.SqlParser.IdentityContext;
import dev.tenon.internal.sql.grammar.SqlParser.InContext;
import dev.tenon.internal.sql.grammar.SqlParser.LikeContext;
import dev.tenon.internal.sql.grammar.SqlParser.NegationContext;
import dev.tenon.internal.sql.grammar.SqlParser.TestContext;
import dev.tenon.internal.sql.grammar.SqlParser.TextContext;
import dev.tenon.internal.sql.syntax.Node.Call;
import dev.tenon.internal.sql.syntax.Node.Compare;
import dev.tenon.internal.sql.syntax.Node.Logic;
import java.util.ArrayList;
import java.util.List;

/** Reads expressions from the parser's tree: their AND, OR, NOT and tests here, and their values in another class. */
final class ConditionReader {
    private final SqlText text;
    private final ValueReader values;

    ConditionReader(SqlText text) {
        this.text = text;
        this.values = new ValueReader(text, this);
    }

    /** An expression that holds no EXISTS. */
    Node read(ExpressionContext syntax) {
        Node node = readWithSubqueries(syntax);
        refuseSubqueries(node);
        return node;
    }

    void refuseSubqueries(Node node) {
        if (node instanceof Node.Exists exists) {
            throw text.error(exists.syntax().getStart(), "EXISTS in ON, under OR or as a value is not supported");
        }
        node.operands().forEach(this::refuseSubqueries);
    }

    Node readWithSubqueries(ExpressionContext syntax) {
        List<Node> alternatives = new ArrayList<>();
        for (ConjunctionContext conjunction : syntax.conjunction()) {
            List<Node> conjuncts = new ArrayList<>();
            for (NegationContext negation : conjunction.negation()) {
                conjuncts.add(negation(negation));
            }
            alternatives.add(Logic.of(Junction.AND, conjuncts));
        }
        return Logic.of(Junction.OR, alternatives);
    }

    private Node negation(NegationContext syntax) {
        if (syntax.NOT() != null) {
            return negation(syntax.negation()).negated();
        }
        Node node = values.read(syntax.value());
        if (syntax.test() != null) {
            node = test(node, syntax.test());
            node = syntax.test().getStart().getType() == SqlLexer.NOT ? node.negated() : node;
        }
        return syntax.identity() == null ? node : identity(node, syntax.identity());
    }

    private Node test(Node value, TestContext syntax) {
        if (syntax instanceof ComparisonContext comparison) {
            return new Compare(value, comparisonOf(comparison.COMPARISON().getText()), values.read(comparison.value()));
        }
        if (syntax instanceof BetweenContext between) {
            values.checkRepeatable(value, syntax);
            return new Logic(
                    Junction.AND,
                    List.of(
                            new Compare(value, Comparison.AT_LEAST, values.read(between.value(0))),
                            new Compare(value, Comparison.AT_MOST, values.read(between.value(1)))));
        }
        return syntax instanceof InContext in ? in(value, in) : like(value, (LikeContext) syntax);
    }

    private static Comparison comparisonOf(String symbol) {
        for (Comparison comparison : Comparison.values()) {
            if (comparison.symbol().equals(symbol)) {
                return comparison;
            }
        }
        return Comparison.UNEQUAL;
    }

    /** The literals are looked up together. Any other member is an equality, and alone it may be a key. */
    private Node in(Node value, InContext syntax) {
        values.checkRepeatable(value, syntax);
        List<Node> alternatives = new ArrayList<>();
        List<Expression> literals = new ArrayList<>();
        for (ExpressionContext item : syntax.expression()) {
            Node member = readWithSubqueries(item);
            if (member instanceof Node.Known literal) {
                literals.add(literal.value());
            } else {
                alternatives.add(new Compare(value, Comparison.EQUAL, member));
            }
        }
        if (!literals.isEmpty()) {
            alternatives.add(new Call(
                    List.of(value), (operands, comparisons) -> comparisons.isAmong(operands.get(0), literals)));
        }
        return Logic.of(Junction.OR, alternatives);
    }

    private Node like(Node value, LikeContext syntax) {
        String escape =
                syntax.STRING() == null ? "" : SqlText.unquote(syntax.STRING().getText());
        if (syntax.STRING() != null && escape.codePointCount(0, escape.length()) != 1) {
            throw text.error(syntax.ESCAPE().getSymbol(), "ESCAPE takes one character in single quotes");
        }
        String pattern = syntax.value() instanceof TextContext literal ? SqlText.unquote(literal.getText()) : "";
        if (!escape.isEmpty() && pattern.replace(escape + escape, "").endsWith(escape)) {
            throw text.error(syntax.value().getStart(), "the pattern of LIKE ends with its ESCAPE character");
        }
        return values.call(
                syntax,
                List.of(value, values.read(syntax.value())),
                operands -> Functions.like(operands.get(0), operands.get(1), escape));
    }

    private Node identity(Node value, IdentityContext syntax) {
        if (syntax.NULL() != null) {
            Check check = syntax.NOT() == null ? Check.IS_NULL : Check.IS_NOT_NULL;
            return values.call(syntax, List.of(value), operands -> check.of(operands.get(0)));
        }
        Node distinct = new Call(
                List.of(value, values.read(syntax.value())),
                (operands, comparisons) -> comparisons.isDistinct(operands.get(0), operands.get(1)));
        return syntax.NOT() == null ? distinct : distinct.negated();
    }
}
