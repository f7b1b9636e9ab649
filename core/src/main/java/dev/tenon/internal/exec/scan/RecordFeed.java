package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table that a library reads. Each split is one piece. */
final class RecordFeed implements Feed {
    private final Scanning scanning;
    private final int table;
    private final Scan tablePlan;
    private final Iterator<Split> splits;

    RecordFeed(Scanning scanning, int table, List<Split> splits) {
        this.scanning = scanning;
        this.table = table;
        this.tablePlan = scanning.plan().tables().get(table);
        this.splits = splits.iterator();
    }

    @Override
    public void drain(List<? extends Lane> lanes) {
        long allBytes = scanning.readerBytes() * lanes.size();
        RecordContent first = (RecordContent) tablePlan.source().firstContent();
        long leastBytes = first.leastReaderBytes(tablePlan.columnsRead().size());
        // Thousands of columns leave room for fewer readers.
        int readers = leastBytes == 0 ? lanes.size() : (int) Math.max(1, Math.min(lanes.size(), allBytes / leastBytes));
        scanning.control().inParallel(readers, worker -> {
            Lane lane = lanes.get(worker);
            Block rows = new Block();
            for (Split split = take(lane); split != null; split = take(lane)) {
                scan(split, allBytes / readers, rows, lane);
                lane.end();
            }
        });
    }

    private synchronized @Nullable Split take(Lane lane) {
        if (!splits.hasNext()) {
            return null;
        }
        lane.begin();
        return splits.next();
    }

    private void scan(Split split, long readerBytes, Block rows, Lane lane) {
        SourceFile file = split.file();
        RecordContent content = (RecordContent) file.content();
        int part = (int) split.start();

        if (!content.knowsRowsBeforeParts()
                && (tablePlan.readsLineNumbers() || scanning.plan().scanRules().rejects())) {
            // These numbers are written, so they must be the file's: the first split reads for all.
            if (!split.startsFile()) {
                return;
            }
            content = content.inOnePart();
        }
        ScanCounts counts = new ScanCounts();
        try (RecordReader reader =
                content.open(file.input(), part, wantedFields(file), scanning.inputs(), readerBytes)) {
            new RecordScanner(scanning, table, split, counts, rows, lane).scan(reader);
            counts.skipped = reader.skippedRows() + (split.startsFile() ? content.skippedRows() : 0);
            if (content.parts().size() > 1) {
                scanning.control().advance(content.parts().get(part).sizeBytes());
            }
        } catch (IOException e) {
            throw IoErrors.reading(file.input().name(), e);
        } finally {
            scanning.counts().apply(table).add(counts);
        }
    }

    private BitSet wantedFields(SourceFile file) {
        BitSet wanted = new BitSet();
        for (int column : tablePlan.columnsRead()) {
            if (column >= 0 && column < file.fields().size() && file.fields().get(column) >= 0) {
                wanted.set(file.fields().get(column));
            }
        }
        return wanted;
    }
}
