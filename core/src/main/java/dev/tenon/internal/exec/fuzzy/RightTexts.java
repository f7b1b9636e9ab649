package dev.tenon.internal.exec.fuzzy;

import dev.tenon.internal.data.key.NameKeyEncoder;
import dev.tenon.internal.data.row.KeptValue;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.similar.TokenCounts;
import dev.tenon.internal.exec.match.LooseStage;
import dev.tenon.internal.exec.match.Rekeying;
import dev.tenon.internal.exec.match.SortedKeys;
import dev.tenon.internal.exec.sort.ExternalSort;
import dev.tenon.internal.exec.spill.OrderedRun;
import dev.tenon.internal.exec.spill.SpillRun;
import dev.tenon.internal.exec.spill.Workspace;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.RowMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The distinct texts of the right rows, by group and text, with their words. They are counted, and then loaded in slices. */
final class RightTexts {
    /** So that offsets fit an {@code int}. */
    private static final long MAX_SLICE_BYTES = 1 << 30;

    private final Workspace workspace;
    private final int workers;
    private final SpillRun sorted;
    private final TokenCounts counts;
    private @Nullable DistinctTexts unloaded;
    private long loadedTexts;

    /** The size of a group, which is known only once its end has been counted. */
    static final class GroupSize {
        long texts;
    }

    /** What one slice holds. Its first and last group may go on in other slices. */
    static final class Cut {
        int texts;
        int keyBytes;
        int wordBytes;
        GroupSize firstGroup = new GroupSize();
        GroupSize lastGroup = firstGroup;
        boolean endsGroup = true;
        boolean isLast = true;
    }

    RightTexts(Feed right, LooseStage.Setting setting) {
        this.workspace = setting.workspace();
        this.workers = setting.workers();
        LongAdder rows = new LongAdder();
        Feed keys = RowMapper.through(right, worker -> withWords(rows));
        this.sorted = OrderedRun.of(ExternalSort.sorted(keys, Long.MAX_VALUE, workspace), workers, workspace);
        this.counts = new TokenCounts(rows.sum());
    }

    private static RowMapper withWords(LongAdder rows) {
        NameKeyEncoder splitter = new NameKeyEncoder();
        Value text = new Value();
        return (bytes, model, out) -> {
            if (Rekeying.hasValue(bytes, model)) {
                Rekeying.readValue(bytes, model, text);
                int row = Row.beginLike(bytes, model, out);
                int slot = Row.beginSlot(out);
                splitter.appendWords(text, out);
                Row.endSlot(out, slot, Kind.TEXT);
                Row.end(out, row, Row.id(bytes, model));
                rows.increment();
            }
        };
    }

    /** Counts the texts' tokens, and cuts them into at least one slice. */
    List<Cut> count(long roomBytes) {
        workspace.control().beginPhase("indexing texts", -1);
        long leastBytes = Math.max(roomBytes / 2, workspace.sizing().extentBytes());
        long sliceBytes = Math.min(MAX_SLICE_BYTES, Math.max(leastBytes, roomBytes - counts.sizeBytes()));
        Cut cut = new Cut();
        List<Cut> cuts = new ArrayList<>(List.of(cut));
        KeptValue group = new KeptValue();
        GroupSize size = cut.firstGroup;
        long usedBytes = 0;
        for (DistinctTexts texts = new DistinctTexts(workspace, sorted, /* freesExtents= */ false); texts.advance(); ) {
            boolean startsGroup = texts.group.compareBytes(group.get()) != 0;
            if (startsGroup) {
                group.set(texts.group);
                size = new GroupSize();
            }
            int keyBytes = texts.group.length() + texts.text.length();
            int tokens = counts.add(texts.words.bytes(), texts.words.from());
            long cost = TextSlice.costOf(keyBytes, texts.words.length(), tokens, workers);
            if (cut.texts > 0 && usedBytes + cost > sliceBytes) {
                cut.endsGroup = startsGroup;
                cut.isLast = false;
                cut = new Cut();
                cuts.add(cut);
                usedBytes = 0;
            }
            cut.firstGroup = cut.texts++ == 0 ? size : cut.firstGroup;
            cut.lastGroup = size;
            cut.keyBytes += keyBytes;
            cut.wordBytes += texts.words.length();
            size.texts++;
            usedBytes += cost;
        }
        return cuts;
    }

    /** Takes the cuts in their order. */
    TextSlice load(Cut cut, boolean isLastTime) {
        if (unloaded == null) {
            unloaded = new DistinctTexts(workspace, sorted, isLastTime);
        }
        TextSlice slice = new TextSlice(cut, unloaded, loadedTexts, counts);
        loadedTexts += cut.texts;
        return slice;
    }

    SortedKeys rowsForLastTime() {
        return new SortedKeys(workspace, sorted, /* freesExtents= */ true);
    }
}
