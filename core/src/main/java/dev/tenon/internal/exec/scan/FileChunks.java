package dev.tenon.internal.exec.scan;

import dev.tenon.internal.flow.Control;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.RowStartGuesser;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;

/**
 * Chunks of a seekable file, which workers read at the same time. Two neighbours guess their common boundary from the
 * same bytes, so they agree on it without talking.
 */
public final class FileChunks implements ChunkSource {
    private final Split split;
    private final RandomInput input;
    private final Dialect dialect;
    private final RowStartGuesser guesser;
    private final Control control;
    private final int chunkBytes;
    private final int windowBytes;
    private long position;

    FileChunks(Split split, Scanning scanning) throws IOException {
        this.split = split;
        this.input = scanning.inputs().openRandom(split.file().input());
        this.dialect = ((TextContent) split.file().content()).dialect();
        this.guesser = scanning.plan().scanRules().guesser();
        this.control = scanning.control();
        this.chunkBytes = scanning.chunkBytes();
        this.windowBytes = ChunkSource.windowBytes(chunkBytes);
        this.position = split.start();
    }

    /** Guesses the first row start after {@code position}, for an engine that cuts a file into several splits. */
    public static long guessRowStart(
            SourceFile file, RandomInput input, long position, int windowBytes, RowStartGuesser guesser)
            throws IOException {
        int length = (int) Math.min(windowBytes + 1L, file.input().sizeBytes() - position);
        if (length <= 0) {
            return file.input().sizeBytes();
        }
        byte[] window = new byte[length];
        input.readFully(position, window, 0, length);
        Dialect dialect = ((TextContent) file.content()).dialect();
        return position + guesser.cut(window, 0, Math.min(windowBytes, length), length, dialect);
    }

    @Override
    public void claim(Chunk chunk) {
        chunk.nominalStart = position;
        // The last chunk takes the remainder, so that every guess has a whole window and one more byte to look at.
        chunk.endsSplit = split.end() - position <= chunkBytes + windowBytes + 1L;
        position = chunk.endsSplit ? split.end() : position + chunkBytes;
        chunk.nominalEnd = position;
    }

    @Override
    public void fill(Chunk chunk) throws IOException {
        int nominalLength = (int) (chunk.nominalEnd - chunk.nominalStart);
        int length = chunk.endsSplit ? nominalLength : nominalLength + windowBytes + 1;
        byte[] bytes = chunk.text.reserve(length);
        input.readFully(chunk.nominalStart, bytes, 0, length);
        chunk.start = chunk.startsSplit ? 0 : guesser.cut(bytes, 0, windowBytes, length, dialect);
        chunk.text.setLength(chunk.endsSplit ? length : guesser.cut(bytes, nominalLength, length - 1, length, dialect));
        control.advance(nominalLength);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
