package dev.tenon.internal.exec.range;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.exec.pair.RowOrigins;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.plan.RangeCondition;
import dev.tenon.internal.plan.expression.Evaluator;
import dev.tenon.internal.plan.expression.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Divides the rows of a range join into parts. A left row goes to one part, by the value that the low bound is compared
 * with, and a right row to every part in which some left row may match it. One thread uses it.
 */
public final class RangeCuts {
    private static final int SAMPLED_VALUES = 4_096;

    /** A cut need not be a whole value. */
    private static final int LONGEST_CUT_BYTES = 64;

    /** Ranges that are copied more often than this overlap so widely that dividing them gains nothing. */
    private static final int MOST_COPIES = 4;

    private static final double LARGEST_SHARE = 0.8;

    private final Evaluator leftLow;
    private final Evaluator leftHigh;
    private final Evaluator rightLow;
    private final Evaluator rightHigh;
    private final RowOrigins origins;
    private final RowView view = new RowView();
    private final RowView noRow = new RowView();
    private final List<Value> sample = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(0);
    private long sampledRows;

    /** Part n has the left values up to cut n, and the last part those above all cuts. */
    private Value[] cuts = {};

    /** The least value that a high bound is compared with in each part, and from each part on; null for none. */
    private @Nullable Value[] leastInPart = {};

    private @Nullable Value[] leastFromPart = {};

    /** Takes a part, and where a row that goes there starts in its block. */
    public interface Router {
        void accept(int part, int row);
    }

    public RangeCuts(RangeCondition range, RowOrigins origins) {
        this.leftLow = range.low().left().newEvaluator();
        this.leftHigh = range.high().left().newEvaluator();
        this.rightLow = range.low().right().newEvaluator();
        this.rightHigh = range.high().right().newEvaluator();
        this.origins = origins;
    }

    /** First it takes all the right rows. */
    public void sample(Block rightRows) {
        for (int row = 0; row < rightRows.length(); row += Row.length(rightRows.bytes(), row)) {
            long place = ++sampledRows <= SAMPLED_VALUES ? sample.size() : random.nextLong(sampledRows);
            if (place < SAMPLED_VALUES) {
                view.pointAt(rightRows.bytes(), row);
                Value low = copyOf(rightLow.evaluate(noRow, view), LONGEST_CUT_BYTES);
                if (place >= sample.size()) {
                    sample.add(low);
                } else {
                    sample.set((int) place, low);
                }
            }
        }
    }

    private static Value copyOf(Value value, int longestBytes) {
        int length = Math.min(value.length(), longestBytes);
        byte[] bytes = new byte[length + Bytes.SLACK];
        System.arraycopy(value.bytes(), value.from(), bytes, 0, length);
        Value copy = new Value();
        copy.set(Kind.TEXT, bytes, 0, length);
        return copy;
    }

    /** Then it cuts, so that about as many right rows start in each part. */
    public void choose(int parts) {
        sample.sort(Value::compareBytes);
        cuts = new Value[parts - 1];
        Arrays.setAll(cuts, cut -> sample.get((cut + 1) * sample.size() / parts));
        leastInPart = new Value[parts];
        leastFromPart = new Value[parts + 1];
        sample.clear();
    }

    public int parts() {
        return cuts.length + 1;
    }

    /** Then it takes all the left rows. */
    public void noteLeftRows(Block rows) {
        route(Side.LEFT, rows, (part, row) -> {
            Value value = leftHigh.evaluate(view, noRow);
            if (!value.isNull() && !reaches(value, leastInPart[part])) {
                leastInPart[part] = copyOf(value, LONGEST_CUT_BYTES);
            }
        });
    }

    private static boolean reaches(Value value, @Nullable Value least) {
        return least != null && value.compareBytes(least) >= 0;
    }

    /** And last it tells whether the parts of the right rows would be smaller than the whole, and not many times it. */
    public boolean divideWell(Feed rightRows) {
        for (int part = cuts.length; part >= 0; part--) {
            Value own = leastInPart[part];
            leastFromPart[part] = own == null || reaches(own, leastFromPart[part + 1]) ? leastFromPart[part + 1] : own;
        }
        long[] rows = new long[parts()];
        rightRows.drain(List.<Lane>of(block -> route(Side.RIGHT, block, (part, row) -> rows[part]++)));
        LongSummaryStatistics sizes = LongStream.of(rows).summaryStatistics();
        return sizes.getMax() < sampledRows * LARGEST_SHARE && sizes.getSum() <= sampledRows * MOST_COPIES;
    }

    public void route(Side side, Block rows, Router router) {
        try {
            for (int row = 0; row < rows.length(); row += Row.length(rows.bytes(), row)) {
                view.pointAt(rows.bytes(), row);
                if (side == Side.LEFT) {
                    router.accept(partOf(leftLow.evaluate(view, noRow)), row);
                } else {
                    routeRight(row, router);
                }
            }
        } catch (BadRowException e) {
            // A right row's bounds come from its scan, and cannot fail here.
            throw origins.failure(e, view, noRow);
        }
    }

    private void routeRight(int row, Router router) {
        Value low = rightLow.evaluate(noRow, view);
        Value high = rightHigh.evaluate(noRow, view);
        if (low.isNull() || high.isNull()) {
            return;
        }
        for (int part = partOf(low); reaches(high, leastFromPart[part]); part++) {
            if (reaches(high, leastInPart[part])) {
                router.accept(part, row);
            }
        }
    }

    private int partOf(Value value) {
        int from = 0;
        for (int to = cuts.length; from < to; ) {
            int middle = (from + to) >>> 1;
            if (value.compareBytes(cuts[middle]) > 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }
}
