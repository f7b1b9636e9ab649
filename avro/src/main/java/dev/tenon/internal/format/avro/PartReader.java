package dev.tenon.internal.format.avro;

import dev.tenon.TenonException;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.typed.Finisher;
import dev.tenon.internal.format.typed.SpelledBatches;
import dev.tenon.internal.format.typed.SpelledColumn;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.apache.avro.Schema;

/** Reads the rows of one part. It spells the wanted fields, and passes over the others. */
final class PartReader extends SpelledBatches {
    private static final int MOST_BATCH_ROWS = 1024;

    /** Each takes a span in its column and in what the scan makes of that. */
    private static final int VALUE_BYTES = 32;

    private final FileWindow file;
    private final long batchBytes;
    private final Blocks blocks;
    private final List<Schema> fields;
    private final EncodedValues values;
    private long blockStart;
    private long rowsLeftInBlock;

    PartReader(AvroContent content, RecordContent.Part part, BitSet wanted, FileWindow file, long batchBytes) {
        super(
                content.columns().size(),
                (int) Math.max(1, Math.min(MOST_BATCH_ROWS, batchBytes / VALUE_BYTES / (1 + wanted.cardinality()))),
                0);
        this.file = file;
        this.batchBytes = batchBytes;
        blockStart = part.offset();
        Finisher finisher = new Finisher();
        values = new EncodedValues(finisher, content.calendar());
        try {
            AvroCodecs.load(content.codec());
            blocks = new Blocks(file, part);
            fields = AvroTypes.schemasOfColumns(blocks.getSchema());
            Unreadable.unless(fields.size() == columns.length);
            for (int field = wanted.nextSetBit(0); field >= 0; field = wanted.nextSetBit(field + 1)) {
                columns[field] = new SpelledColumn(
                        content.columns().get(field).name(),
                        values.of(fields.get(field)),
                        finisher,
                        content.nulls(),
                        capacity());
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            IoErrors.closeQuietly(file);
            throw explain(e);
        }
    }

    @Override
    protected int load() throws IOException {
        int rows = 0;
        long textBytes = 0;
        for (; rows < capacity() && textBytes < batchBytes && (rowsLeftInBlock > 0 || startBlock()); rows++) {
            for (int field = 0; field < columns.length; field++) {
                SpelledColumn column = columns[field];
                if (column == null) {
                    values.skip(fields.get(field));
                } else {
                    textBytes += column.spell(rows);
                }
            }
            Unreadable.unless(--rowsLeftInBlock > 0 || values.isAtEnd());
        }
        return rows;
    }

    private boolean startBlock() throws IOException {
        blockStart = blocks.previousSync();
        ByteBuffer block = blocks.nextOfPart();
        if (block != null) {
            values.start(block);
            rowsLeftInBlock = blocks.getBlockCount();
        }
        return block != null;
    }

    @Override
    protected TenonException explain(Throwable thrown) {
        return Unreadable.explain(
                AvroProvider.NAME, file.file.name(), "the block at byte " + Words.number(blockStart), thrown);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
