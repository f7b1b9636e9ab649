package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.exec.match.SortedKeys;
import dev.tenon.internal.exec.match.TooManyForOneToOne;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.Arrays;

/** The rows of one group after another that have no partner yet: the ids of the right ones, and a bit for each left one. */
final class FreeRows {
    private static final int FIRST_CAPACITY = 64;

    private final SortedKeys right;
    private final MemoryBudget room;
    private final KeptValue group = new KeptValue();
    private final KeptValue text = new KeptValue();

    /** The right rows, by text and then in their order. */
    private long[] ids = new long[FIRST_CAPACITY];

    /** For each text, the place of its next free row in the upper half, and of its end in the lower. */
    private long[] ranges = new long[FIRST_CAPACITY];

    private long[] settled = new long[FIRST_CAPACITY];
    private int settledWords;

    /** The number, among all the texts, of the group's first and of the next group's. */
    private long firstText;

    private long nextText;

    FreeRows(SortedKeys right, MemoryBudget room) {
        this.right = right;
        this.room = room;
    }

    /** The groups must come in their order. */
    void goTo(Value wanted) {
        if (wanted.compareBytes(group.get()) == 0) {
            return;
        }
        for (; right.hasRow() && right.group().compareBytes(wanted) < 0; nextText++) {
            right.pass(group.set(right.group()), text.set(right.value()));
        }
        Value own = group.set(wanted);
        Arrays.fill(settled, 0, settledWords, 0);
        settledWords = 0;
        firstText = nextText;
        for (int rows = 0; right.isIn(own); nextText++) {
            int start = rows;
            for (text.set(right.value()); right.isAt(own, text.get()); right.advance()) {
                ids = grown(ids, rows);
                ids[rows++] = right.id();
            }
            Arrays.sort(ids, start, rows);
            ranges = grown(ranges, nextText - firstText);
            ranges[(int) (nextText - firstText)] = (long) start << Integer.SIZE | rows;
        }
    }

    /** Frees the space of the right rows that no left row asked for. */
    void passTheRest() {
        while (right.hasRow()) {
            right.advance();
        }
    }

    boolean hasRow(Candidate.Text of) {
        long range = ranges[(int) (of.number() - firstText)];
        return (int) (range >>> Integer.SIZE) < (int) range;
    }

    /** Returns the id of the text's first free row. */
    long take(Candidate.Text of) {
        int place = (int) (of.number() - firstText);
        long id = ids[(int) (ranges[place] >>> Integer.SIZE)];
        ranges[place] += 1L << Integer.SIZE;
        return id;
    }

    boolean isSettled(long leftPlace) {
        long word = leftPlace / Long.SIZE;
        return word < settledWords && (settled[(int) word] & 1L << leftPlace) != 0;
    }

    void settle(long leftPlace) {
        long word = leftPlace / Long.SIZE;
        settled = grown(settled, word);
        settled[(int) word] |= 1L << leftPlace;
        settledWords = Math.max(settledWords, (int) word + 1);
    }

    private long[] grown(long[] array, long place) {
        if (place < array.length) {
            return array;
        }
        long capacity = place + place / 2;
        if (capacity >= Integer.MAX_VALUE || !room.tryReserve(capacity * Long.BYTES)) {
            throw TooManyForOneToOne.error(group.get());
        }
        room.release(array.length > FIRST_CAPACITY ? (long) array.length * Long.BYTES : 0);
        return Arrays.copyOf(array, (int) capacity);
    }
}
