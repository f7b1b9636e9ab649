package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.AsSpelled;
import dev.tenon.internal.data.key.ByValue;
import dev.tenon.internal.data.key.ByValue.Purpose;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.key.Domain;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.NormalText;
import dev.tenon.internal.data.order.Shape;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.planning.bind.Compared.Branch;
import dev.tenon.internal.planning.bind.Compared.Family;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses how sides are encoded: by a rule if one was given, else by their types, and else as text. */
final class SchemeChooser {
    private final Samples samples;
    private final Clocks.Dates dates;

    SchemeChooser(Samples samples, Clocks.Dates dates) {
        this.samples = samples;
        this.dates = dates;
    }

    Scheme forEquality(Compared first, Compared second, @Nullable Match rule) {
        List<Compared> sides = List.of(first, second);
        Domain ruled = Domain.of(rule);
        if (ruled != null) {
            return byValue(ruled, Purpose.KEY, Purpose.KEY, sides);
        }
        Family family = familyOf(sides);
        boolean hasLiteral = first.isLiteral() || second.isLiteral();
        if (family == null && hasLiteral) {
            throw incomparable(first, second);
        }
        Family amongText = family == Family.TEXT && rule == null ? familyOfTypedBranches(sides) : Family.NONE;
        if (amongText != Family.NONE && amongText != Family.TEXT) {
            // A typed value must find the text that spells it, even as one of the choices of a merged key.
            return byValue(domainOf(amongText, sides), Purpose.KEY_OR_OTHER_TEXT, Purpose.KEY_OR_OTHER_TEXT, sides);
        }
        if (family == null || family == Family.TEXT || family == Family.NONE || isBySpelling(rule)) {
            Match usual = hasUuid(sides) ? Match.IGNORE_CASE : hasLiteral ? Match.EXACT : Match.TEXT;
            return Scheme.ofWords(rule == null ? usual : rule, sides);
        }
        if (first.isOnly(Base.DATE) && second.isOnly(Base.DATE)) {
            // Each day has one spelling.
            return new Scheme(
                    Match.DATE, sides, Scheme.ofWords(Match.TEXT, sides).encodings());
        }
        // Where a query compares text with a number, it says that the text is numbers.
        boolean isStrict = family == Family.NUMBER && hasLiteral;
        // A literal that can match nothing is a slip.
        return byValue(domainOf(family, sides), isStrict ? Purpose.KEY : Purpose.KEY_OR_OTHER_TEXT, Purpose.KEY, sides);
    }

    Scheme forCells(List<Compared> sides, @Nullable Match rule, boolean emptyIsNull) {
        Domain ruled = Domain.of(rule);
        if (ruled != null) {
            // A double's NaN must still equal the text that spells it.
            Domain domain = ruled == Domain.NUMBER ? domainOf(Family.NUMBER, sides) : ruled;
            return byValue(domain, Purpose.KEY_OR_OTHER_TEXT, Purpose.KEY_OR_OTHER_TEXT, sides);
        }
        Family family = familyOf(sides);
        boolean isText = family == null || family == Family.TEXT || family == Family.NONE;
        if (rule == Match.EXACT || (rule == null && isText && !hasUuid(sides))) {
            Encoding exact = emptyIsNull ? AsSpelled.EMPTY_AS_NULL : AsSpelled.WITH_EMPTY;
            return new Scheme(Match.EXACT, sides, List.of(exact, exact));
        }
        return forEquality(sides.get(0), sides.get(1), rule);
    }

    /** Takes two sides, or the one that is sorted. */
    Scheme forOrder(List<Compared> sides, @Nullable Match rule) {
        Domain ruled = Domain.of(rule);
        if (ruled != null) {
            return byValue(ruled, Purpose.ORDER, Purpose.ORDER, sides);
        }
        Family family = familyOf(sides);
        if (isBySpelling(rule) || family == Family.NONE || (family == Family.TEXT && hasUuid(sides))) {
            return Scheme.ofWords(Match.EXACT, sides);
        }
        if (family == null) {
            throw incomparable(sides.get(0), sides.get(1));
        }
        return family == Family.TEXT
                ? new NaturalScheme(sides, samples).choose(rule == null ? Match.EXACT : rule, dates)
                : byValue(domainOf(family, sides), Purpose.ORDER, Purpose.ORDER, sides);
    }

    static boolean isBySpelling(@Nullable Match rule) {
        return rule == Match.TEXT || rule == Match.EXACT;
    }

    /** That of the typed side; null if both are typed, and differently. */
    private static @Nullable Family familyOf(List<Compared> sides) {
        Family first = sides.get(0).family();
        Family second = sides.get(sides.size() - 1).family();
        if (first == Family.NONE || second == Family.NONE) {
            return Family.NONE;
        }
        return first == Family.TEXT ? second : second == Family.TEXT || second == first ? first : null;
    }

    /** Text if they differ. */
    private static Family familyOfTypedBranches(List<Compared> sides) {
        Family typed = Family.NONE;
        for (Branch branch : Scheme.branchesOf(sides)) {
            Family own = Family.of(branch.type());
            typed = branch.isLiteral() || own == Family.TEXT ? typed : typed.with(own);
        }
        return typed;
    }

    private static boolean hasUuid(List<Compared> sides) {
        boolean found = false;
        for (Compared side : sides) {
            found |= side.expression().type().variety() == DataType.Variety.UUID;
        }
        return found;
    }

    private static Domain domainOf(Family family, List<Compared> sides) {
        boolean hasDoubles = false;
        for (Branch branch : Scheme.branchesOf(sides)) {
            hasDoubles |= branch.type().base() == Base.DOUBLE;
        }
        return switch (family) {
            case BOOLEAN -> Domain.BOOLEAN;
            case INSTANT -> Domain.INSTANT;
            case TIME_OF_DAY -> Domain.TIME_OF_DAY;
            default -> hasDoubles ? Domain.DOUBLE : Domain.NUMBER;
        };
    }

    private Scheme byValue(Domain domain, Purpose purpose, Purpose ofLiteral, List<Compared> sides) {
        List<Clocks.Seen> all = new ArrayList<>();
        for (Branch branch : Scheme.branchesOf(sides)) {
            all.add(new Clocks.Seen(branch, domain.hasInstants() ? shapesOfTimes(branch) : 0));
        }
        boolean isRuled = domain != Domain.INSTANT && dates != Clocks.Dates.MEASURED;
        Clocks clocks = domain.hasInstants() ? new Clocks(all, isRuled ? Clocks.Dates.IN_THEIR_ZONES : dates) : null;
        List<Encoding> encodings = new ArrayList<>();
        for (Compared side : sides) {
            Purpose own = side.isLiteral() ? ofLiteral : purpose;
            for (Branch branch : side.branches()) {
                Clock clock = clocks == null ? Clock.WALL : clocks.of(all.get(encodings.size()));
                encodings.add(new ByValue(domain, own, branch.origin(), clock));
            }
        }
        return new Scheme(domain.rule(), sides, encodings);
    }

    private int shapesOfTimes(Branch branch) {
        int shapes = Clocks.shapesOfType(branch);
        if (shapes >= 0) {
            return shapes;
        }
        TimeReader time = new TimeReader(branch.origin().notation());
        NormalText normal = new NormalText();
        shapes = 0;
        for (Value value : samples.of(branch.value()).values()) {
            shapes |= time.read(normal.of(value)) ? Shape.of(time).bit() : 0;
        }
        return shapes;
    }

    private static UsageException incomparable(Compared first, Compared second) {
        return new UsageException(describe(first) + " cannot be compared with " + describe(second));
    }

    private static String describe(Compared side) {
        return Words.printable(side.expression().describe()) + " ("
                + side.branches().get(0).type().describe() + ")";
    }
}
