package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Domain;
import dev.tenon.internal.data.key.KeptBlanks.Mark;
import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.NumberReader;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.plan.LooseKey;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.plan.expression.Coalesce;
import dev.tenon.internal.plan.expression.Comparison;
import dev.tenon.internal.plan.expression.EncodedLiteral;
import dev.tenon.internal.plan.expression.Expression;
import dev.tenon.internal.plan.expression.Junction;
import dev.tenon.internal.plan.expression.Membership;
import dev.tenon.internal.plan.expression.Sameness;
import dev.tenon.internal.planning.bind.Compared.Family;
import dev.tenon.internal.planning.request.MatchOptions;
import dev.tenon.internal.planning.request.Request;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides how values are compared, from their types, the rules of {@code --match} and samples of the tables. */
public final class Comparisons {
    private final Origins origins;
    private final MatchRules rules;
    private final Samples samples;
    private final SchemeChooser schemes;
    private final SchemeChooser distances;
    private final boolean nullsEqual;
    private final Map<Expression, Expression> keySources = new HashMap<>();

    /** Which rules of {@code --match} govern an order. */
    public enum OrderRules {
        /** Only those that name a column. */
        NAMED,
        /** The one for every key too, as in a step that has no equal key. */
        NAMED_OR_BARE
    }

    public Comparisons(Catalog catalog, MatchRules rules, Binder.Opener opener, Request request) {
        this.origins = new Origins(catalog);
        this.rules = rules;
        this.samples = new Samples(catalog, opener);
        this.schemes = new SchemeChooser(samples, Clocks.Dates.COMPARED);
        this.distances = new SchemeChooser(samples, Clocks.Dates.MEASURED);
        this.nullsEqual = request.nullsEqual;
    }

    /** The two sides of an equal key. */
    public KeyPair key(Expression left, Expression right) {
        List<Compared> sides = sidesOf(left, right);
        Match rule = equalityRule(sides);
        Scheme scheme = schemes.forEquality(sides.get(0), sides.get(1), rule);
        boolean keepsBoth = rule == Match.DATE
                || rule == Match.TIME
                || rule == Match.NAME
                || !sides.get(0).isColumn()
                || !sides.get(1).isColumn();
        Expression encoded = scheme.encode(0, null);
        // A merged key has a source in every table so far, and each step would hold its own copy of them all.
        return new KeyPair(
                encoded.mapOperands(source -> encoded.operation() == Coalesce.FIRST_PRESENT
                        ? keySources.computeIfAbsent(source, first -> first)
                        : source),
                scheme.encode(1, null),
                scheme.rule(),
                keepsBoth);
    }

    /**
     * The two cells of a column that a diff compares: exactly, or by value if either is typed. Text that a rule cannot read
     * is compared as text, and is no error.
     */
    public KeyPair cells(Expression older, Expression newer, @Nullable Match rule, boolean emptyIsNull) {
        return pairOf(schemes.forCells(sidesOf(older, newer), rule, emptyIsNull));
    }

    /** The same for cells whose rule only follows from a limit on their distance. */
    public KeyPair measuredCells(Expression older, Expression newer, Match rule) {
        return pairOf(distances.forCells(sidesOf(older, newer), rule, /* emptyIsNull= */ true));
    }

    /** What the first cells of a diff's column hold, for its limit. Null if they are all blank. */
    public @Nullable Scale scaleOfText(List<Expression> sides, Tolerance limit) {
        Set<Scale> seen = EnumSet.noneOf(Scale.class);
        String word = null;
        for (Expression side : sides) {
            NumberReader number = new NumberReader(side.notation());
            TimeReader time = new TimeReader(side.notation());
            for (Value value : samples.of(side).values()) {
                if (number.read(value)) {
                    seen.add(Scale.NUMBER);
                }
                if (time.read(value) && (time.hasWholeDate() || time.form() == TimeReader.Form.TIME)) {
                    seen.add(Scale.INSTANT);
                }
                word = word != null || value.text().isBlank() ? word : value.text();
            }
        }
        if (seen.isEmpty() && word != null) {
            throw new UsageException("--within needs numbers, dates or times, but "
                    + Words.printable(sides.get(0).describe()) + " has " + Words.quoted(word)
                    + ". Say how to read it with --decimal or --date-format, or give the column a rule with --match");
        }
        Scale meant = limit.hasUnit() ? Scale.INSTANT : Scale.NUMBER;
        return seen.isEmpty()
                ? null
                : seen.contains(meant) ? meant : seen.iterator().next();
    }

    private static KeyPair pairOf(Scheme scheme) {
        return new KeyPair(scheme.encode(0, null), scheme.encode(1, null), scheme.rule(), /* keepsBothColumns= */ true);
    }

    /**
     * A condition. Where it is an order or a plain equality, its operation is the {@link Comparison} and its two
     * operands are the encoded sides, so that the planner can index it.
     */
    public Expression compare(Expression first, Comparison comparison, Expression second, OrderRules orderRules) {
        List<Compared> sides = sidesOf(first, second);
        if (comparison != Comparison.EQUAL && comparison != Comparison.UNEQUAL) {
            Scheme scheme = schemes.forOrder(sides, orderRule(sides, orderRules));
            return comparison.of(scheme.encode(0, null), scheme.encode(1, null));
        }
        Scheme scheme = equality(sides);
        if (hasLiteral(sides)) {
            return comparison.of(scheme.encode(0, null), scheme.encode(1, null));
        }
        if (nullsEqual) {
            Sameness sameness = comparison == Comparison.EQUAL ? Sameness.SAME : Sameness.DISTINCT;
            return sameness.of(scheme.encode(0, null), scheme.encode(1, null));
        }
        // A blank is equal to nothing, yet it differs from a value that is not blank, which a null does not.
        Mark secondMark = comparison == Comparison.EQUAL ? Mark.OTHER : Mark.USUAL;
        return comparison.of(scheme.encode(0, Mark.USUAL), scheme.encode(1, secondMark));
    }

    /** The two sides of a key that goes by distance. They must be numbers, or times. */
    LooseKey neighbours(
            Expression left, Expression right, Neighbour rule, MatchOptions options, OrderRules orderRules) {
        List<Compared> sides = sidesOf(left, right);
        Match match = orderRule(sides, orderRules);
        Scheme order = (match == Match.TIME ? schemes : distances).forOrder(sides, match);
        boolean needsDistance = rule.comparison() == null || rule.within() != null || options.oneToOne;
        Scheme scheme = new ScaleFinder(
                        order, samples, options.loose.get(0).how().option())
                .onScale(rule.within(), needsDistance);
        return new LooseKey(rule, scheme.encode(0, null), scheme.encode(1, null));
    }

    /** The two sides of a key that goes by how alike they are. Values of any type are taken as they are spelled. */
    LooseKey similarTexts(Expression left, Expression right, Similarity rule) {
        List<Compared> sides = sidesOf(left, right);
        Match named = namedRule(sides);
        if (named != null && Domain.of(named) != null) {
            throw new UsageException("--fuzzy compares words, so its key takes no --match " + Words.option(named));
        }
        Scheme scheme = Scheme.ofWords(Match.TEXT, sides);
        return new LooseKey(rule, scheme.encode(0, null), scheme.encode(1, null));
    }

    /** IN. The literals that the value meets under one encoding are looked up together. */
    public Expression isAmong(Expression value, List<Expression> members) {
        List<Expression> tests = new ArrayList<>();
        Map<Expression, List<EncodedLiteral>> literals = new LinkedHashMap<>();
        for (Expression member : members) {
            Expression equality = compare(value, Comparison.EQUAL, member, OrderRules.NAMED);
            if (equality.operand(1).operation() instanceof EncodedLiteral literal) {
                literals.computeIfAbsent(equality.operand(0), encoded -> new ArrayList<>())
                        .add(literal);
            } else {
                tests.add(equality);
            }
        }
        for (Map.Entry<Expression, List<EncodedLiteral>> entry : literals.entrySet()) {
            tests.add(new Membership(entry.getValue()).of(entry.getKey()));
        }
        return Junction.OR.of(tests);
    }

    /** IS DISTINCT FROM, which is never unknown. */
    public Expression isDistinct(Expression first, Expression second) {
        List<Compared> sides = sidesOf(first, second);
        Scheme scheme = equality(sides);
        Mark blanks = nullsEqual && !hasLiteral(sides) ? null : Mark.USUAL;
        return Sameness.DISTINCT.of(scheme.encode(0, blanks), scheme.encode(1, blanks));
    }

    public SortTerm sortTerm(Expression value, boolean descending) {
        List<Compared> sides = List.of(new Compared(value, value, origins));
        return new SortTerm(schemes.forOrder(sides, rules.named(List.of(value))).encode(0, null), descending);
    }

    private List<Compared> sidesOf(Expression first, Expression second) {
        return List.of(new Compared(first, second, origins), new Compared(second, first, origins));
    }

    private Scheme equality(List<Compared> sides) {
        return schemes.forEquality(sides.get(0), sides.get(1), equalityRule(sides));
    }

    private static boolean hasLiteral(List<Compared> sides) {
        return sides.get(0).isLiteral() || sides.get(1).isLiteral();
    }

    private @Nullable Match equalityRule(List<Compared> sides) {
        Match named = namedRule(sides);
        return named != null || hasLiteral(sides) ? named : rules.bare();
    }

    private @Nullable Match orderRule(List<Compared> sides, OrderRules orderRules) {
        Match named = namedRule(sides);
        Match bare = rules.bare();
        if (named != null || bare == null || orderRules == OrderRules.NAMED) {
            return named;
        }
        // A rule for all was hardly meant for a number in the query, or to order two typed columns as words.
        boolean isTyped = sides.get(0).family() != Family.TEXT && sides.get(1).family() != Family.TEXT;
        boolean isAside = hasTypedLiteral(sides) ? bare != Match.AMOUNT : isTyped && SchemeChooser.isBySpelling(bare);
        return isAside ? null : bare;
    }

    /** A rule for words has no say where the query compares with a number. */
    private @Nullable Match namedRule(List<Compared> sides) {
        Match rule = rules.named(List.of(sides.get(0).expression(), sides.get(1).expression()));
        return Domain.of(rule) == null && hasTypedLiteral(sides) ? null : rule;
    }

    /** Whether a side is a number, true or false. */
    private static boolean hasTypedLiteral(List<Compared> sides) {
        boolean found = false;
        for (Compared side : sides) {
            found |= side.isLiteral() && (side.family() == Family.NUMBER || side.family() == Family.BOOLEAN);
        }
        return found;
    }
}
