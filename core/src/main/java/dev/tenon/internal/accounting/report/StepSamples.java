package dev.tenon.internal.accounting.report;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The keys that hints about one step are made from, which its workers share. The join's loop only draws some unmatched
 * left rows. When the last has passed, a bounded number of right rows are searched for keys that are near to those.
 */
public final class StepSamples implements Serializable {
    private static final long serialVersionUID = 1;

    /** So many right rows are searched one and all. */
    public static final long SEARCHED_ROWS = 1 << 20;

    /** Fewer where they only stream past, as the join then spends little more on a row than the search does. */
    private static final long SEARCHED_STREAMING_ROWS = SEARCHED_ROWS / 4;

    /** So many are shown to the right's sample if nothing is searched for. */
    private static final long SAMPLED_ROWS = 4 * KeySample.CAPACITY;

    /** Past those, one page or block in this many is looked at. */
    public static final int EASED_SHARE = 32;

    private static final int MOST_HELD_BACK = 8 * KeySample.CAPACITY;

    private final KeySample unmatchedLeft;
    private final KeySample right;
    private final ArrayList<KeySample.Drawn> nearRight = new ArrayList<>();
    private transient volatile @Nullable NearKeySearch search;
    private long[] heldBack = new long[0];
    private int heldBackCount;
    private final AtomicLong shownRows = new AtomicLong();
    private long budgetRows = SAMPLED_ROWS;
    private long laterPieces;
    private boolean isInParts;
    private boolean hasGaps;

    StepSamples(int capacity) {
        unmatchedLeft = new KeySample(capacity);
        right = new KeySample(capacity);
    }

    /** Near keys are joined in different places, so no table is worth searching. */
    synchronized void joinInParts() {
        isInParts = true;
        endSearch();
    }

    /** Where the right rows stream past before it is known which left rows match, any left key is searched for. */
    synchronized boolean holdBack(Block rows) {
        byte[] bytes = rows.bytes();
        if (heldBack.length == 0) {
            heldBack = new long[MOST_HELD_BACK];
        }
        for (int row = 0; row < rows.length() && heldBackCount < heldBack.length; row += Row.length(bytes, row)) {
            heldBack[heldBackCount++] = KeySample.takes(bytes, row) ? LooseHash.ofRow(bytes, row) : 0;
        }
        return heldBackCount < heldBack.length;
    }

    /** Returns whether the right rows of the table that the left has just passed could tell anything. */
    synchronized boolean endLeft() {
        if (isInParts) {
            return true;
        }
        endSearch();
        List<KeySample.Drawn> unmatched = unmatchedLeft.rows();
        if (!unmatched.isEmpty()) {
            search = NearKeySearch.near(unmatched);
            budgetRows = SEARCHED_ROWS;
        }
        return search != null;
    }

    private void endSearch() {
        NearKeySearch ended = search;
        if (ended != null) {
            nearRight.addAll(ended.found());
        }
        search = null;
        budgetRows = SAMPLED_ROWS;
        heldBack = new long[0];
    }

    /** Whether the next page or block of right rows is within the budget. */
    synchronized boolean wantsRightRows() {
        if (heldBack.length > 0 && !isInParts) {
            search = new NearKeySearch(Arrays.copyOf(heldBack, heldBackCount));
            budgetRows = SEARCHED_STREAMING_ROWS;
            heldBack = new long[0];
        }
        boolean wants = shownRows.get() < budgetRows || ++laterPieces % EASED_SHARE == 0;
        hasGaps |= !wants;
        return wants;
    }

    void countRightRows(int rows) {
        shownRows.addAndGet(rows);
    }

    @Nullable
    NearKeySearch search() {
        return search;
    }

    /** The other must not be used again. */
    synchronized void add(StepSamples other) {
        unmatchedLeft.add(other.unmatchedLeft);
        right.add(other.right);
        isInParts = true;
        hasGaps |= other.hasGaps;
    }

    public KeySample unmatchedLeft() {
        return unmatchedLeft;
    }

    /** Matched and not. The matched ones are the left's matched keys too. */
    public KeySample right() {
        return right;
    }

    public synchronized boolean holdsEveryRightKey() {
        return right.stride() == 1 && !hasGaps;
    }

    /** If not, the right table has to be read again to find the near keys. */
    public synchronized boolean wasSearched() {
        return !isInParts;
    }

    public synchronized boolean wasSearchedWhole() {
        return !isInParts && !hasGaps && heldBackCount < MOST_HELD_BACK;
    }

    /** Right keys that have the {@link LooseHash} of a left key. */
    public synchronized List<KeySample.Drawn> nearRight() {
        endSearch();
        return Collections.unmodifiableList(nearRight);
    }
}
