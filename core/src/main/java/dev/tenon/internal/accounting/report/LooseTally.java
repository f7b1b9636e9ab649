package dev.tenon.internal.accounting.report;

import dev.tenon.LooseMatches;
import dev.tenon.internal.data.key.Scale;
import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.data.type.Times;
import dev.tenon.internal.exec.match.LoosePair;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spread of one step's distances or scores, and its weakest pairs. */
public final class LooseTally implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int KEPT_PAIRS = 10;
    private static final long DAY = Times.SECONDS_PER_DAY;

    /** The upper ends of the bands, in weakness: a distance, or what a score lacks of 1. */
    private static final double[] SECONDS = {0, 1, 60, 3_600, DAY, 3 * DAY, 7 * DAY, 31 * DAY, 92 * DAY, 366 * DAY};

    private static final double[] DIFFERENCES = {0, 1e-6, 1e-3, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 1e6, 1e9};
    private static final double[] SCORES = {0.005, 0.105, 0.205, 0.305, 0.405, 0.505, 0.605, 0.705};

    private final long[] rowsByBand = new long[DIFFERENCES.length + 1];

    /** The weakest first, and in a tie the earlier left row, so that they do not depend on threads or tasks. */
    private final ArrayList<Weak> weakest = new ArrayList<>();

    private LoosePair.@Nullable Measure measure;

    private record Weak(double weakness, long leftId, LooseMatches.Pair shown) implements Serializable {
        boolean isBefore(double otherWeakness, long otherId) {
            return weakness != otherWeakness ? weakness > otherWeakness : leftId <= otherId;
        }
    }

    void add(LoosePair pair) {
        if (measure == null) {
            measure = pair.measure();
        }
        double weakness = measure == LoosePair.Measure.SCORE ? 1 - pair.amount() : pair.amount();
        int band = 0;
        for (double end : endsOf(measure)) {
            // The sign bit, as a branch would often be mispredicted.
            band += (int) (Double.doubleToRawLongBits(end - weakness) >>> 63);
        }
        rowsByBand[band]++;
        if (band > 0
                && (weakest.size() < KEPT_PAIRS || !weakest.get(KEPT_PAIRS - 1).isBefore(weakness, pair.leftId()))) {
            keep(new Weak(weakness, pair.leftId(), pair.show()));
        }
    }

    void add(LooseTally other) {
        measure = measure == null ? other.measure : measure;
        Arrays.setAll(rowsByBand, band -> rowsByBand[band] + other.rowsByBand[band]);
        other.weakest.forEach(this::keep);
    }

    private void keep(Weak pair) {
        int place = 0;
        while (place < weakest.size() && weakest.get(place).isBefore(pair.weakness, pair.leftId)) {
            place++;
        }
        weakest.add(place, pair);
        weakest.subList(Math.min(KEPT_PAIRS, weakest.size()), weakest.size()).clear();
    }

    private static double[] endsOf(LoosePair.Measure measure) {
        return switch (measure) {
            case DIFFERENCE -> DIFFERENCES;
            case SECONDS -> SECONDS;
            case SCORE -> SCORES;
        };
    }

    /** Null if no loose key made a pair. The empty bands are left out. */
    public @Nullable LooseMatches result() {
        LoosePair.Measure known = measure;
        if (known == null) {
            return null;
        }
        List<LooseMatches.Band> spread = new ArrayList<>();
        for (int band = 0; band < rowsByBand.length; band++) {
            if (rowsByBand[band] > 0) {
                spread.add(new LooseMatches.Band(nameOf(band, known), rowsByBand[band]));
            }
        }
        return new LooseMatches(
                known == LoosePair.Measure.SCORE ? "score" : "distance",
                List.copyOf(spread),
                weakest.stream().map(Weak::shown).toList());
    }

    private static String nameOf(int band, LoosePair.Measure measure) {
        double[] ends = endsOf(measure);
        if (measure == LoosePair.Measure.SCORE) {
            return band == 0
                    ? "1.00"
                    : band == ends.length ? "under 0.30" : "0." + (10 - band) + "0 to 0." + (10 - band) + "9";
        }
        Scale scale = measure == LoosePair.Measure.SECONDS ? Scale.INSTANT : Scale.NUMBER;
        String end = Tolerance.spell(BigDecimal.valueOf(ends[Math.min(band, ends.length - 1)]), scale);
        return band == 0 ? "equal" : (band == ends.length ? "over " : "up to ") + end;
    }
}
