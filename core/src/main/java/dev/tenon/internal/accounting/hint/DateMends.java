package dev.tenon.internal.accounting.hint;

import dev.tenon.Match;
import dev.tenon.internal.data.key.KeyEncoder;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Notation;
import dev.tenon.internal.data.type.TimeReader;
import dev.tenon.internal.plan.expression.Side;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Proposes the rules for days and times, with the patterns that read each side. */
final class DateMends {
    /** Stands for the table's own format, which needs no option. */
    private static final String OWN = "";

    /** How many keys of a side a pattern must read to be said to fit it. Keys without a digit are passed over. */
    private static final int TRIED_KEYS = 500;

    private DateMends() {}

    /** One way to read a side, and what its keys then hold. */
    private record Reading(KeySide key, String pattern, boolean hasHours, boolean hasOffsets, boolean lacksOffsets) {
        Respelling respelling(Match rule, Reading other) {
            Map<String, String> settings = new TreeMap<>();
            if (!key.isTemporal()) {
                settings.put("--date-format", pattern);
            }
            if (rule == Match.TIME && needsZone(other)) {
                settings.put("--zone", "UTC");
            }
            Notation notation = notationOf(key, pattern);
            return new Respelling(
                    null,
                    rule == Match.DATE
                            ? new KeyRule(rule, notation.dateFormat(), null).newEncoder()
                            : instants(notation, other.hasOffsets),
                    settings);
        }

        boolean needsZone(Reading other) {
            return lacksOffsets
                    && (hasOffsets || other.hasOffsets)
                    && key.notation().zone() == null;
        }
    }

    static void add(StepKeys keys, int part, Evidence evidence, List<Mend> mends) {
        KeyPart key = keys.parts().get(part);
        Set<String> leftShapes = DateShapes.of(evidence.unmatchedTexts(Side.LEFT, part));
        Set<String> rightShapes = DateShapes.of(evidence.texts(Side.RIGHT, part, 2 * Evidence.GLANCED_KEYS));
        if (leftShapes.isEmpty() && rightShapes.isEmpty()) {
            return;
        }
        boolean differ = leftShapes.isEmpty() || !rightShapes.containsAll(leftShapes);
        List<Reading> lefts = readings(key.left(), evidence.texts(Side.LEFT, part, TRIED_KEYS), differ);
        List<Reading> rights =
                lefts.isEmpty() ? lefts : readings(key.right(), evidence.texts(Side.RIGHT, part, TRIED_KEYS), differ);
        // Two tables that may be spelled alike are not to be told apart by a chance pair such as 01/02 and 02/01.
        boolean mayBeAlike = !Collections.disjoint(patternsOf(lefts), patternsOf(rights));
        String doubt = doubt(keys.name(Side.LEFT), lefts) + doubt(keys.name(Side.RIGHT), rights);
        for (Reading left : lefts) {
            for (Reading right : rights) {
                if (!mayBeAlike || left.pattern.equals(right.pattern)) {
                    mends.add(mendOf(left, right, differ, doubt));
                }
            }
        }
    }

    /** For a column whose partner is not known yet. Any counter would pass for a spreadsheet's days, so those are left out. */
    static List<ColumnReading> readingsOf(KeySide key, List<String> texts) {
        List<ColumnReading> all = new ArrayList<>();
        for (Reading reading : readings(key, texts, /* triesPatterns= */ true)) {
            if (reading.pattern.equals("excel")) {
                continue;
            }
            Notation notation = notationOf(key, reading.pattern);
            Map<String, String> settings = key.isTemporal() ? Map.of() : Map.of("--date-format", reading.pattern);
            KeyRule days = new KeyRule(Match.DATE, notation.dateFormat(), null);
            all.add(new ColumnReading(Match.DATE, settings, days::newEncoder, reading.hasHours, reading.hasOffsets));
            if (reading.hasHours && reading.hasOffsets != reading.lacksOffsets) {
                Supplier<KeyEncoder> times = () -> instants(notation, /* meetsOffsets= */ false);
                all.add(new ColumnReading(Match.TIME, settings, times, reading.hasHours, reading.hasOffsets));
            }
        }
        return all;
    }

    /** Where both sides tell the hour, the rule for days would pair each hour with every other. */
    private static Mend mendOf(Reading left, Reading right, boolean isSuspected, String doubt) {
        boolean byTime = left.hasHours && right.hasHours;
        Match rule = byTime ? Match.TIME : Match.DATE;
        boolean guessesZone = byTime && (left.needsZone(right) || right.needsZone(left));
        return new Mend(
                byTime ? Cause.TIME : Cause.DATE,
                rule,
                left.respelling(rule, right),
                right.respelling(rule, left),
                isSuspected,
                doubt + (guessesZone ? ". Check it: times without an offset may be in another zone" : ""));
    }

    private static KeyEncoder instants(Notation notation, boolean meetsOffsets) {
        TimeReader time = new TimeReader(notation);
        ZoneId zone = meetsOffsets ? notation.zone() : null;
        return (value, out) -> {
            if (!time.read(value)) {
                throw new BadRowException("not a time");
            }
            if (zone != null) {
                time.placeIn(zone);
            }
            out.append(time.epochSecond() + "." + time.nanoOfSecond());
            return true;
        };
    }

    private static Notation notationOf(KeySide key, String pattern) {
        String own = key.isTemporal() ? null : key.notation().dateFormat();
        return new Notation(
                pattern.equals(OWN) ? own : pattern, null, key.notation().zone());
    }

    private static List<String> patternsOf(List<Reading> readings) {
        List<String> patterns = new ArrayList<>();
        for (Reading reading : readings) {
            patterns.add(reading.pattern);
        }
        return patterns;
    }

    private static String doubt(String table, List<Reading> readings) {
        return readings.size() < 2
                ? ""
                : ". Check it: the dates of " + table + " fit " + String.join(" and ", patternsOf(readings));
    }

    private static List<Reading> readings(KeySide key, List<String> texts, boolean triesPatterns) {
        List<Value> dates = new ArrayList<>();
        for (String text : texts) {
            if (Characters.has(text, Characters.DIGIT)) {
                dates.add(Value.of(Kind.TEXT, text));
            }
        }
        Reading own = read(key, OWN, dates);
        if (own != null) {
            return List.of(own);
        }
        boolean isOpen = key.table() != null && key.notation().dateFormat() == null && !dates.isEmpty();
        List<Reading> readings = new ArrayList<>();
        for (List<String> family : triesPatterns && isOpen ? patternFamilies() : List.<List<String>>of()) {
            // Within a family the first that fits is the plainest way to say the same thing.
            family.stream()
                    .map(pattern -> read(key, pattern, dates))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(readings::add);
        }
        return readings;
    }

    /** Null unless the pattern reads them all. */
    private static @Nullable Reading read(KeySide key, String pattern, List<Value> dates) {
        TimeReader time = new TimeReader(notationOf(key, pattern));
        boolean hasHours = false;
        int offsets = 0;
        for (Value date : dates) {
            if (!time.readInOwnFormat(date) || !(time.hasWholeDate() || time.form() == TimeReader.Form.TIME)) {
                return null;
            }
            hasHours |= time.nanoOfDay() != 0;
            offsets += time.hasOffset() ? 1 : 0;
        }
        return dates.isEmpty() ? null : new Reading(key, pattern, hasHours, offsets > 0, offsets < dates.size());
    }

    private static List<List<String>> patternFamilies() {
        List<List<String>> families = new ArrayList<>(List.of(List.of("yyyyMMdd"), List.of("excel")));
        List<String> days = new ArrayList<>(List.of("dd-MMM-yyyy", "dd-MMM-yy", "ddMMMyyyy"));
        for (String order : List.of("dd MMM yyyy", "MMM dd, yyyy", "MMM dd yyyy")) {
            days.addAll(List.of(order, order.replace("MMM", "MMMM")));
        }
        for (String mark : List.of("/", ".", "-")) {
            for (String order : List.of("dd/MM/yyyy", "MM/dd/yyyy", "yyyy/MM/dd", "dd/MM/yy", "MM/dd/yy")) {
                days.add(order.replace("/", mark));
            }
        }
        for (String day : days) {
            String unpadded = day.replace("dd", "d").replaceAll("(?<!M)MM(?!M)", "M");
            families.add(List.of(day, unpadded, unpadded + "[ H:mm[:ss]]", unpadded + "[ h:mm[:ss] a]"));
        }
        return families;
    }
}
