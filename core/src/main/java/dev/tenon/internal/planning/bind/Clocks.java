package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.UsageException;
import dev.tenon.internal.data.key.Clock;
import dev.tenon.internal.data.order.Shape;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.data.type.DataType.Base;
import dev.tenon.internal.data.type.DataType.Zone;
import dev.tenon.internal.data.type.Unfit;
import dev.tenon.internal.planning.bind.Compared.Branch;
import dev.tenon.internal.words.Words;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides whether the times of a comparison are instants or what a wall clock shows. It never guesses a zone. */
final class Clocks {
    private final Clock.Basis basis;
    private final String remedy;

    /** The shapes of a branch's values. */
    record Seen(Branch branch, int shapes) {
        boolean has(Shape shape) {
            return (shapes & shape.bit()) != 0;
        }
    }

    /** What becomes of sides that hold only dates, if a zone is given. */
    enum Dates {
        /** {@code --match} says that they are times, so each is midnight in its zone. */
        IN_THEIR_ZONES,
        /** The same if they share a zone, which changes no order and leaves room for later times. */
        COMPARED,
        /** Days of the calendar, whose distances no change of clocks may stretch. */
        MEASURED
    }

    /**
     * @throws UsageException if some times have offsets, and nothing says where the others are
     */
    Clocks(List<Seen> all, Dates dates) {
        Seen placed = null;
        Seen unplaced = null;
        boolean hasZone = false;
        boolean hasTimes = false;
        Set<String> options = new LinkedHashSet<>();
        Set<String> neededOptions = new LinkedHashSet<>();
        for (Seen seen : all) {
            Branch branch = seen.branch;
            boolean isLocal = seen.has(Shape.LOCAL_TIME) || (seen.has(Shape.DATE) && !branch.isLiteral());
            boolean isZoned = branch.origin().notation().zone() != null;
            hasZone |= isZoned;
            hasTimes |= seen.has(Shape.LOCAL_TIME) || seen.has(Shape.OFFSET_TIME) || isInt96(branch);
            placed = placed == null && (seen.has(Shape.OFFSET_TIME) || (isLocal && isZoned)) ? seen : placed;
            unplaced = unplaced == null && isLocal && !isZoned ? seen : unplaced;
            if (!isZoned && zoneOfType(branch) == null) {
                options.add(zoneOption(branch));
            }
            if (!isZoned && isLocal) {
                neededOptions.add(zoneOption(branch));
            }
        }
        boolean isCalendar =
                !hasTimes && hasZone && (dates == Dates.MEASURED || (dates == Dates.COMPARED && !shareOneZone(all)));
        if (isCalendar) {
            basis = Clock.Basis.CALENDAR;
            remedy = "To compare instants, add " + all.get(0).branch.origin().matchOption(Match.TIME);
            return;
        }
        if (placed != null && unplaced != null) {
            throw mismatch(placed.branch, unplaced.branch, remedyOf(neededOptions));
        }
        basis = placed != null || (hasZone && unplaced == null) ? Clock.Basis.UTC : Clock.Basis.WALL;
        remedy = remedyOf(options);
    }

    /** The shapes that a typed branch has whatever its rows hold; -1 for one that must be sampled. */
    static int shapesOfType(Branch branch) {
        DataType type = branch.type();
        if (type.base() == Base.TIMESTAMP && type.contents() != DataType.Contents.ZONED_AS_READ) {
            return isInt96(branch) ? 0 : (type.zone() == Zone.UTC ? Shape.OFFSET_TIME : Shape.LOCAL_TIME).bit();
        }
        return type.base() == Base.DATE ? Shape.DATE.bit() : -1;
    }

    private static boolean isInt96(Branch branch) {
        return branch.type().zone() == Zone.EITHER;
    }

    private static @Nullable ZoneId zoneOfType(Branch branch) {
        return branch.type().zone() == Zone.LOCAL ? null : ZoneOffset.UTC;
    }

    private static boolean shareOneZone(List<Seen> all) {
        boolean same = true;
        for (Seen seen : all) {
            same &= Objects.equals(
                    seen.branch.origin().notation().zone(),
                    all.get(0).branch.origin().notation().zone());
        }
        return same;
    }

    private static String zoneOption(Branch branch) {
        return Unfit.option("--zone", branch.origin().table(), "ZONE");
    }

    private static String remedyOf(Set<String> options) {
        return "Say where the times with no offset are: "
                + String.join(" ", options)
                + ", where ZONE is UTC or a name such as Europe/Berlin";
    }

    private static UsageException mismatch(Branch placed, Branch unplaced, String remedy) {
        String subject = Words.printable(unplaced.value().describe());
        String fault = placed.value().equals(unplaced.value())
                ? subject + " has times with offsets and times with none"
                : subject + (unplaced.isLiteral() ? " has no offset" : " has no offsets") + ", but is compared with "
                        + Words.printable(placed.value().describe()) + ", whose zone is known";
        return new UsageException(fault + ". " + remedy + (unplaced.isLiteral() ? ". Or end the literal with Z" : ""));
    }

    Clock of(Seen seen) {
        Branch branch = seen.branch;
        ZoneId zone = zoneOfType(branch);
        zone = zone != null ? zone : branch.origin().notation().zone();
        // A day in a query has no clock to go by, so it is taken as UTC's unless its table has a zone.
        return new Clock(
                basis,
                zone == null && branch.isLiteral() ? ZoneOffset.UTC : zone,
                basis == Clock.Basis.UTC ? remedyOf(Set.of(zoneOption(branch))) : remedy);
    }
}
