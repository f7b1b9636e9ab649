package dev.tenon.internal.exec.match;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.Relay;
import dev.tenon.internal.plan.Neighbour;
import dev.tenon.internal.plan.expression.Side;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One worker's way through a {@link NeighbourIndex}: gives each left row the key of its neighbour. */
final class NeighbourSearch extends Relay {
    private static final int BATCH_ROWS = SortedValues.Searches.CAPACITY;

    private final NeighbourIndex index;
    private final Neighbour rule;
    private final Gap gap;
    private final Block out = new Block();

    private final int[] rows = new int[BATCH_ROWS];
    private final int[] taken = new int[BATCH_ROWS];
    private int takenCount;
    private final SortedValues.Searches groups = new SortedValues.Searches();

    /** Each is in the stretch of its row's group, which is empty if the index lacks that. */
    private final SortedValues.Searches values = new SortedValues.Searches();

    private final Value group = new Value();
    private final Value value = new Value();
    private final Value earlier = new Value();
    private final Value later = new Value();
    private final byte[] earlierBytes = new byte[Bytes.SLACK];
    private final byte[] laterBytes = new byte[Bytes.SLACK];

    NeighbourSearch(Lane next, NeighbourIndex index, Neighbour rule, Consumer<LoosePair> listener) {
        super(next);
        this.index = index;
        this.rule = rule;
        this.gap = new Gap(rule, listener);
    }

    @Override
    public void accept(Block block) {
        byte[] bytes = block.bytes();
        for (int row = 0; row < block.length(); ) {
            int count = 0;
            for (; count < BATCH_ROWS && row < block.length(); row += Row.length(bytes, row)) {
                rows[count++] = row;
            }
            findGroups(bytes, count);
            findValues(bytes, count);
            for (int search = 0; search < count; search++) {
                append(bytes, search);
            }
            noteTaken();
        }
        next.accept(out);
        out.clear();
    }

    /** In a loop of its own, so that its misses of the cache overlap. */
    private void noteTaken() {
        for (int place = 0; place < takenCount; place++) {
            index.isTaken[taken[place]] = true;
        }
        takenCount = 0;
    }

    private void findGroups(byte[] bytes, int count) {
        for (int search = 0; search < count; search++) {
            boolean hasValue = Rekeying.hasValue(bytes, rows[search]);
            if (hasValue) {
                Rekeying.readGroup(bytes, rows[search], group);
                groups.leads[search] = SortedValues.leadOf(group);
            }
            groups.ends[search] = hasValue ? index.groups.count() : 0;
        }
        index.groups.searchLeads(groups, count);
    }

    private void findValues(byte[] bytes, int count) {
        for (int search = 0; search < count; search++) {
            int found = -1;
            if (groups.ends[search] > 0) {
                Rekeying.readGroup(bytes, rows[search], group);
                found = index.groups.find(group, groups, search);
                Rekeying.readValue(bytes, rows[search], value);
                values.leads[search] = SortedValues.leadOf(value);
            }
            values.starts[search] = found < 0 ? 0 : index.groupStarts[found];
            values.ends[search] = found < 0 ? 0 : index.groupStarts[found + 1];
        }
        index.values.searchLeads(values, count);
    }

    private void append(byte[] bytes, int search) {
        int model = rows[search];
        Value chosen = values.starts[search] == values.ends[search] ? null : choose(bytes, search);
        if (chosen == null) {
            Rekeying.appendAlone(Side.LEFT, bytes, model, out);
            return;
        }
        int row = Row.begin(out);
        group.appendTo(out);
        chosen.appendTo(out);
        Row.endKey(out, row);
        Rekeying.endAsCopy(bytes, model, out, row);
    }

    private @Nullable Value choose(byte[] bytes, int search) {
        Rekeying.readGroup(bytes, rows[search], group);
        Rekeying.readValue(bytes, rows[search], value);
        int found = index.values.find(value, values, search);
        boolean takesEqual = found >= 0 && rule.admits(0);
        int before = takesEqual ? found : (found < 0 ? ~found : found) - 1;
        int after = found < 0 ? ~found : found + 1;
        boolean hasEarlier = takesEqual || (rule.admits(1) && before >= values.starts[search]);
        boolean hasLater = !takesEqual && rule.admits(-1) && after < values.ends[search];
        Value chosen = gap.choose(
                group,
                value,
                Row.id(bytes, rows[search]),
                hasEarlier ? index.values.read(before, earlierBytes, earlier) : null,
                hasLater ? index.values.read(after, laterBytes, later) : null);
        if (chosen != null) {
            taken[takenCount++] = chosen == earlier ? before : after;
        }
        return chosen;
    }
}
