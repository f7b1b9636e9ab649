package dev.tenon.internal.sql.syntax;

import static java.util.Objects.requireNonNull;

import dev.tenon.UsageException;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Literal;
import dev.tenon.internal.plan.expression.TableColumn;
import dev.tenon.internal.plan.function.Functions;
import dev.tenon.internal.planning.bind.ExpressionParser.Mention;
import dev.tenon.internal.sql.grammar.SqlBaseVisitor;
import dev.tenon.internal.sql.grammar.SqlParser.BinaryContext;
import dev.tenon.internal.sql.grammar.SqlParser.BracketsContext;
import dev.tenon.internal.sql.grammar.SqlParser.BranchContext;
import dev.tenon.internal.sql.grammar.SqlParser.CallContext;
import dev.tenon.internal.sql.grammar.SqlParser.CaseContext;
import dev.tenon.internal.sql.grammar.SqlParser.CastContext;
import dev.tenon.internal.sql.grammar.SqlParser.ColumnContext;
import dev.tenon.internal.sql.grammar.SqlParser.ConstantContext;
import dev.tenon.internal.sql.grammar.SqlParser.ExistsContext;
import dev.tenon.internal.sql.grammar.SqlParser.ExpressionContext;
import dev.tenon.internal.sql.grammar.SqlParser.IntervalContext;
import dev.tenon.internal.sql.grammar.SqlParser.MemberContext;
import dev.tenon.internal.sql.grammar.SqlParser.MentionContext;
import dev.tenon.internal.sql.grammar.SqlParser.NumberContext;
import dev.tenon.internal.sql.grammar.SqlParser.ShortCastContext;
import dev.tenon.internal.sql.grammar.SqlParser.SignedContext;
import dev.tenon.internal.sql.grammar.SqlParser.TextContext;
import dev.tenon.internal.sql.grammar.SqlParser.TimeContext;
import dev.tenon.internal.sql.grammar.SqlParser.ValueContext;
import dev.tenon.internal.sql.syntax.Node.Compare;
import dev.tenon.internal.sql.syntax.Node.Known;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Reads literals, names, functions and operators from the parser's tree. */
final class ValueReader extends SqlBaseVisitor<Node> {
    /** Everything that handles an expression recurses. In {@code a + b + c}, each operator is a level. */
    private static final int MAX_DEPTH = 200;

    private static final int MAX_REPEATED_NODES = 10_000;

    private static final Map<String, BiFunction<Integer, String, Expression>> ORIGINS =
            Map.of("filename", TableColumn::fileName, "line_number", TableColumn::lineNumber);

    private final SqlText text;
    private final ConditionReader conditions;
    private int depth;

    ValueReader(SqlText text, ConditionReader conditions) {
        this.text = text;
        this.conditions = conditions;
    }

    static boolean isFunction(String name) {
        return name.equals("nullif") || ORIGINS.containsKey(name) || Functions.exists(name);
    }

    Node read(ValueContext syntax) {
        if (++depth > MAX_DEPTH) {
            throw text.tooDeep(syntax.getStart());
        }
        Node node = syntax.accept(this);
        depth--;
        return node;
    }

    private Node read(ExpressionContext syntax) {
        return conditions.readWithSubqueries(syntax);
    }

    /** BETWEEN, IN, NULLIF and CASE repeat an operand, so a nest of them would grow exponentially. */
    void checkRepeatable(Node node, ParserRuleContext syntax) {
        if (sizeOf(node) > MAX_REPEATED_NODES) {
            throw text.tooDeep(syntax.getStart());
        }
    }

    private static long sizeOf(Node node) {
        long size = 1;
        for (Node operand : node.operands()) {
            size += sizeOf(operand);
        }
        return size;
    }

    Node call(ParserRuleContext syntax, List<Node> operands, Function<List<Expression>, Expression> builder) {
        return new Node.Call(operands, (values, comparisons) -> placingErrors(syntax, () -> builder.apply(values)));
    }

    private Node literal(ParserRuleContext syntax, Supplier<Expression> builder) {
        return new Known(placingErrors(syntax, builder));
    }

    private Expression placingErrors(ParserRuleContext syntax, Supplier<Expression> builder) {
        try {
            return builder.get();
        } catch (UsageException e) {
            throw text.error(syntax.getStart(), requireNonNull(e.getMessage()));
        }
    }

    @Override
    public Node visitNumber(NumberContext syntax) {
        return literal(syntax, () -> Functions.number(syntax.getText()));
    }

    @Override
    public Node visitText(TextContext syntax) {
        return new Known(Literal.text(SqlText.unquote(syntax.getText())));
    }

    @Override
    public Node visitConstant(ConstantContext syntax) {
        return new Known(syntax.NULL() != null ? Literal.NULL : Functions.bool(syntax.TRUE() != null));
    }

    @Override
    public Node visitTime(TimeContext syntax) {
        String time = SqlText.unquote(syntax.STRING().getText());
        return literal(syntax, () -> syntax.DATE() != null ? Functions.date(time) : Functions.timestamp(time));
    }

    @Override
    public Node visitInterval(IntervalContext syntax) {
        throw text.error(syntax.getStart(), "an INTERVAL can only be added to a time or taken from one");
    }

    @Override
    public Node visitMention(MentionContext syntax) {
        if (depth + syntax.column().member().size() > MAX_DEPTH) {
            throw text.tooDeep(syntax.getStart());
        }
        return new Node.Name(
                mentionOf(syntax.column()),
                syntax.column().name() != null && syntax.getText().startsWith("\""));
    }

    static Mention mentionOf(ColumnContext syntax) {
        List<String> names =
                new ArrayList<>(List.of(SqlText.unquote(syntax.getStart().getText())));
        for (MemberContext member : syntax.member()) {
            names.add(SqlText.unquote(member.getText().substring(1)));
        }
        boolean isPosition = names.size() == 2 && syntax.member(0).getText().matches("\\.[1-9]\\d{0,8}");
        return new Mention(names, isPosition ? Integer.parseInt(names.get(1)) : 0);
    }

    @Override
    public Node visitBrackets(BracketsContext syntax) {
        return read(syntax.expression());
    }

    @Override
    public Node visitExists(ExistsContext syntax) {
        return new Node.Exists(syntax, /* isNegated= */ false);
    }

    @Override
    public Node visitSigned(SignedContext syntax) {
        if (syntax.value() instanceof NumberContext) {
            return literal(syntax, () -> Functions.number(syntax.getText()));
        }
        return call(syntax, List.of(read(syntax.value())), operands -> Functions.call(syntax.sign.getText(), operands));
    }

    @Override
    public Node visitBinary(BinaryContext syntax) {
        String operator = syntax.operator.getText();
        if (syntax.value(1) instanceof IntervalContext interval && (operator.equals("+") || operator.equals("-"))) {
            return shift(read(syntax.value(0)), operator, interval);
        }
        if (syntax.value(0) instanceof IntervalContext interval && operator.equals("+")) {
            return shift(read(syntax.value(1)), operator, interval);
        }
        List<Node> sides = List.of(read(syntax.value(0)), read(syntax.value(1)));
        return call(syntax, sides, operands -> Functions.call(operator, operands));
    }

    /** Takes {@code INTERVAL 3 DAY}, {@code '3' DAY}, {@code '3 days'} and {@code (days) DAY}. */
    private Node shift(Node time, String operator, IntervalContext syntax) {
        String amount = syntax.STRING() != null
                ? SqlText.unquote(syntax.STRING().getText())
                : syntax.NUMBER() != null
                        ? (syntax.minus == null ? "" : "-") + syntax.NUMBER().getText()
                        : "0";
        Matcher parts = Pattern.compile("\\s*(-?\\d+(?:\\.\\d+)?)\\s*([a-z]+?)s?\\s*")
                .matcher((syntax.UNIT() == null
                                ? amount
                                : amount + " " + syntax.UNIT().getText())
                        .toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw text.error(syntax.getStart(), "INTERVAL takes one number and one unit, as in INTERVAL 3 DAY");
        }
        Node count = syntax.expression() != null
                ? read(syntax.expression())
                : literal(syntax, () -> Functions.number(parts.group(1)));
        return call(
                syntax,
                List.of(time, count),
                operands ->
                        Functions.plusInterval(operands.get(0), operands.get(1), parts.group(2), operator.equals("-")));
    }

    @Override
    public Node visitCast(CastContext syntax) {
        StringJoiner type = new StringJoiner(" ").add(syntax.type().getText());
        syntax.name().forEach(word -> type.add(word.getText()));
        return cast(syntax, read(syntax.expression()), type.toString());
    }

    @Override
    public Node visitShortCast(ShortCastContext syntax) {
        return cast(syntax, read(syntax.value()), syntax.type().getText());
    }

    private Node cast(ParserRuleContext syntax, Node value, String type) {
        return call(syntax, List.of(value), operands -> Functions.cast(operands.get(0), type.toLowerCase(Locale.ROOT)));
    }

    @Override
    public Node visitCase(CaseContext syntax) {
        Node subject = syntax.subject == null ? null : read(syntax.subject);
        if (subject != null) {
            checkRepeatable(subject, syntax);
        }
        List<Node> tests = new ArrayList<>();
        List<Node> results = new ArrayList<>();
        for (BranchContext branch : syntax.branch()) {
            Node when = read(branch.expression(0));
            tests.add(subject == null ? when : new Compare(subject, Comparison.EQUAL, when));
            results.add(read(branch.expression(1)));
        }
        return choice(syntax, tests, results, syntax.otherwise == null ? null : read(syntax.otherwise));
    }

    private Node choice(ParserRuleContext syntax, List<Node> tests, List<Node> results, @Nullable Node otherwise) {
        int count = tests.size();
        List<Node> all = new ArrayList<>(tests);
        all.addAll(results);
        if (otherwise != null) {
            all.add(otherwise);
        }
        return call(
                syntax,
                all,
                operands -> Functions.caseOf(
                        operands.subList(0, count),
                        operands.subList(count, 2 * count),
                        otherwise == null ? null : operands.get(2 * count)));
    }

    @Override
    public Node visitCall(CallContext syntax) {
        String name = syntax.function.getText().toLowerCase(Locale.ROOT);
        if (!isFunction(name)) {
            throw SyntaxErrors.unknownFunction(text, syntax.function);
        }
        List<Node> arguments = new ArrayList<>();
        syntax.expression().forEach(argument -> arguments.add(read(argument)));
        if (name.equals("nullif")) {
            return nullIf(syntax, arguments);
        }
        BiFunction<Integer, String, Expression> origin = ORIGINS.get(name);
        if (origin == null) {
            return call(syntax, arguments, operands -> Functions.call(name, operands));
        }
        if (arguments.size() == 1
                && arguments.get(0) instanceof Node.Name table
                && table.mention().names().size() == 1) {
            return new Node.Origin(table.mention().names().get(0), origin);
        }
        throw text.error(syntax.function, name + " takes the name of a table");
    }

    private Node nullIf(CallContext syntax, List<Node> arguments) {
        if (arguments.size() != 2) {
            throw text.error(syntax.function, "nullif takes 2 arguments");
        }
        Node value = arguments.get(0);
        checkRepeatable(value, syntax);
        Node isEqual = new Compare(value, Comparison.EQUAL, arguments.get(1));
        return choice(syntax, List.of(isEqual), List.of(new Known(Literal.NULL)), value);
    }
}
