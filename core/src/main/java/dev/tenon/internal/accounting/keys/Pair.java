package dev.tenon.internal.accounting.keys;

import dev.tenon.Match;
import dev.tenon.internal.accounting.hint.ColumnReading;
import dev.tenon.internal.flow.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column of each table, under the strictest rule that finds most of what they share. */
record Pair(KeyColumn left, KeyColumn right, ColumnReading leftReading, ColumnReading rightReading, Overlap overlap) {
    /** From the least loose. */
    private static final List<Match> RULES =
            List.of(Match.TEXT, Match.IGNORE_CASE, Match.NUMBER, Match.TIME, Match.DATE, Match.AMOUNT, Match.NAME);

    /** A looser rule must match this much more. */
    private static final double LEAST_GAIN = 1.02;

    private record Tallied(int place, ColumnReading reading, Tally tally) {}

    /** Every pair of columns. The tallies of one rule are dropped before those of the next are made. */
    static List<Pair> allOf(List<KeyColumn> lefts, List<KeyColumn> rights, Control control) {
        Pair[] best = new Pair[lefts.size() * rights.size()];
        for (Match rule : RULES) {
            List<List<Tallied>> tallies = List.of(new ArrayList<>(), new ArrayList<>());
            if (isWorthTrying(rule, lefts, rights)) {
                control.inParallel(2, side -> tally(side == 0 ? lefts : rights, rule, tallies.get(side)));
            }
            for (Tallied left : tallies.get(0)) {
                control.check();
                for (Tallied right : tallies.get(1)) {
                    int place = left.place * rights.size() + right.place;
                    if (left.reading.canMeet(right.reading)
                            && (best[place] == null || best[place].overlap.leastShare() * LEAST_GAIN < 1)) {
                        Overlap overlap = left.tally.with(right.tally);
                        if (best[place] == null || improves(overlap, best[place].overlap)) {
                            best[place] = new Pair(
                                    lefts.get(left.place),
                                    rights.get(right.place),
                                    left.reading,
                                    right.reading,
                                    overlap);
                        }
                    }
                }
            }
        }
        return List.of(best);
    }

    private static boolean isWorthTrying(Match rule, List<KeyColumn> lefts, List<KeyColumn> rights) {
        // Between plain numbers, the rule for amounts finds nothing new.
        boolean addsNothing = rule == Match.AMOUNT
                && Stream.concat(lefts.stream(), rights.stream())
                        .allMatch(column -> !column.suits(rule) || column.suits(Match.NUMBER));
        return !addsNothing
                && Stream.of(lefts, rights)
                        .allMatch(columns -> columns.stream().anyMatch(column -> column.suits(rule)));
    }

    private static void tally(List<KeyColumn> columns, Match rule, List<Tallied> tallies) {
        for (int place = 0; place < columns.size(); place++) {
            for (ColumnReading reading : columns.get(place).readings()) {
                if (reading.rule() == rule) {
                    tallies.add(new Tallied(place, reading, columns.get(place).tally(reading)));
                }
            }
        }
    }

    /** A rule that makes different keys of a unique column equal would pair the wrong rows. */
    private static boolean improves(Overlap looser, Overlap known) {
        boolean mergesKeys = known.identifiesRows() && looser.uniqueness() * LEAST_GAIN < known.uniqueness();
        return !mergesKeys
                && looser.mostShare() + looser.leastShare() > LEAST_GAIN * (known.mostShare() + known.leastShare());
    }

    /** Where the samples share nothing, they cannot show whether case or leading zeros differ. Null if neither can. */
    @Nullable
    Pair loosened() {
        for (ColumnReading mine : left.readings()) {
            for (ColumnReading theirs : right.readings()) {
                if (mine.canMeet(theirs) && mine.rule() != Match.TEXT) {
                    return new Pair(left, right, mine, theirs, overlap);
                }
            }
        }
        return null;
    }

    ColumnName.Kinship kinship() {
        return left.words.kinshipWith(right.words);
    }

    boolean sharesColumnWith(Pair other) {
        return left.equals(other.left) || right.equals(other.right);
    }

    /** What its names and the look of its values say, from 0 to about 1. */
    double likelihood() {
        boolean isOfDays = leftReading.rule() == Match.DATE || leftReading.rule() == Match.TIME;
        return kinship().weight
                * (left.words.isOfKey() || right.words.isOfKey() ? 1 : 0.9)
                * (left.isContent() || right.isContent() ? 0.6 : 1)
                * (leftReading.rule() == Match.TEXT ? 1 : isOfDays ? 0.9 : 0.95);
    }
}
