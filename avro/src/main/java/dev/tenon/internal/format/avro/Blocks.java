package dev.tenon.internal.format.avro;

import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.jspecify.annotations.Nullable;

/** The decompressed blocks of one part: those whose mark before them starts in it. */
final class Blocks extends DataFileReader<Object> {
    private final long end;

    Blocks(FileWindow file, RecordContent.Part part) throws IOException {
        super(file, new GenericDatumReader<>());
        end = part.offset() + part.sizeBytes();
        // The header may hold the mark's bytes too, as that of Avro 1.2 does.
        if (part.offset() > previousSync() - DataFileConstants.SYNC_SIZE) {
            sync(part.offset());
        }
    }

    /** Null at the end. {@link #getBlockCount} says how many rows it has. */
    @Nullable
    ByteBuffer nextOfPart() throws IOException {
        while (!pastSync(end)) {
            long start = previousSync();
            if (hasNext()) {
                Unreadable.unless(getBlockCount() > 0);
                return nextBlock();
            }
            // The library stops without a word at a block with no rows, and at one that runs past the end of the file.
            blockFinished();
            Unreadable.unless(getBlockCount() == 0 && previousSync() > start);
        }
        return null;
    }
}
