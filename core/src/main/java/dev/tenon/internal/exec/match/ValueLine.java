package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.MemoryBudget;
import java.util.Arrays;

/** The values of one group in order, each with the ids of its unpaired rows, and linked to the next that still has any. */
final class ValueLine {
    static final int NONE = -1;

    /** The fields of a value, which lie side by side. */
    private static final int VALUE_END = 0;

    private static final int FIRST_ID = 1;
    private static final int END_ID = 2;
    private static final int BEFORE = 3;
    private static final int AFTER = 4;
    private static final int FLAGS = 5;
    private static final int FIELDS = 6;

    private static final int IS_LEFT = 1;
    private static final int IS_TAKEN = 2;

    /** What a value may have waiting in the heap. */
    private static final int CANDIDATE_BYTES = 32;

    private static final long MAX_BYTES = Integer.MAX_VALUE;

    private final MemoryBudget room;
    private final KeptValue group;
    private final Block values = new Block();
    private int[] fields = new int[16 * FIELDS];
    private long[] ids = new long[16];
    private int count;
    private int idCount;

    /** Takes the two rows of a pair whose values are equal. */
    interface EqualPairs {
        void add(long leftId, long rightId);
    }

    ValueLine(MemoryBudget room, KeptValue group) {
        this.room = room;
        this.group = group;
    }

    void clear() {
        values.clear();
        count = 0;
        idCount = 0;
    }

    /** Reads both sides' rows of the next value, and keeps those that are left when the nth have been paired. */
    void add(Value ofGroup, Value value, SortedKeys lefts, SortedKeys rights, EqualPairs pairs) {
        int start = idCount;
        int leftRows = readIds(lefts, ofGroup, value);
        int rightRows = readIds(rights, ofGroup, value);
        int paired = Math.min(leftRows, rightRows);
        for (int nth = 0; nth < paired; nth++) {
            pairs.add(ids[start + nth], ids[start + leftRows + nth]);
        }
        int kept = Math.abs(leftRows - rightRows);
        System.arraycopy(ids, start + paired + (leftRows > rightRows ? 0 : leftRows), ids, start, kept);
        idCount = start + kept;
        if ((count + 1) * FIELDS > fields.length) {
            int more = count / 4;
            reserve((long) more * (FIELDS * Integer.BYTES + CANDIDATE_BYTES + values.length() / count));
            fields = Arrays.copyOf(fields, (count + more) * FIELDS);
        }
        value.appendTo(values);
        int at = count++ * FIELDS;
        fields[at + VALUE_END] = values.length();
        fields[at + FIRST_ID] = start;
        fields[at + END_ID] = idCount;
        fields[at + FLAGS] = (leftRows > rightRows ? IS_LEFT : 0) | (paired > 0 ? IS_TAKEN : 0);
    }

    private int readIds(SortedKeys keys, Value ofGroup, Value value) {
        int start = idCount;
        for (; keys.isAt(ofGroup, value); keys.advance()) {
            if (idCount == ids.length) {
                reserve((long) idCount / 4 * Long.BYTES);
                ids = Arrays.copyOf(ids, idCount + idCount / 4);
            }
            ids[idCount++] = keys.id();
        }
        Arrays.sort(ids, start, idCount);
        return idCount - start;
    }

    private void reserve(long bytes) {
        if (room.reservedBytes() + bytes > MAX_BYTES || !room.tryReserve(bytes)) {
            throw TooManyForOneToOne.error(group.get());
        }
    }

    void linkUp() {
        int last = NONE;
        for (int place = 0; place < count; place++) {
            if (hasRows(place)) {
                link(last, place);
                last = place;
            }
        }
        link(last, NONE);
    }

    void link(int earlier, int later) {
        if (earlier != NONE) {
            fields[earlier * FIELDS + AFTER] = later;
        }
        if (later != NONE) {
            fields[later * FIELDS + BEFORE] = earlier;
        }
    }

    int count() {
        return count;
    }

    int before(int place) {
        return fields[place * FIELDS + BEFORE];
    }

    int after(int place) {
        return fields[place * FIELDS + AFTER];
    }

    boolean isLeft(int place) {
        return (fields[place * FIELDS + FLAGS] & IS_LEFT) != 0;
    }

    boolean hasRows(int place) {
        return rows(place) > 0;
    }

    private int rows(int place) {
        return fields[place * FIELDS + END_ID] - fields[place * FIELDS + FIRST_ID];
    }

    long firstId(int place) {
        return ids[fields[place * FIELDS + FIRST_ID]];
    }

    void takeFirst(int place) {
        fields[place * FIELDS + FIRST_ID]++;
        fields[place * FIELDS + FLAGS] |= isLeft(place) ? 0 : IS_TAKEN;
    }

    Value read(int place, Value into) {
        int start = place == 0 ? 0 : fields[(place - 1) * FIELDS + VALUE_END];
        into.set(Kind.TEXT, values.bytes(), start, fields[place * FIELDS + VALUE_END] - start);
        return into;
    }

    void countPassedOver(PassedOver passedOver) {
        passedOver.beginGroup();
        for (int place = 0; place < count; place++) {
            passedOver.addUntaken(isLeft(place) ? 0 : rows(place));
            if ((fields[place * FIELDS + FLAGS] & IS_TAKEN) != 0) {
                passedOver.addTaken();
            }
        }
    }
}
