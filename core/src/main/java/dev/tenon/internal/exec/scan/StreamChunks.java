package dev.tenon.internal.exec.scan;

import dev.tenon.Compression;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.TextStreams;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.RowStartGuesser;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.io.InputStream;

/** Chunks of a pipe, or of a file that must be decompressed or transcoded from its start. */
final class StreamChunks implements ChunkSource {
    private final InputStream stream;
    private final Dialect dialect;
    private final RowStartGuesser guesser;
    private final int chunkBytes;
    /** Snappy has no end mark, so only a last line without its end shows that a file is cut short. */
    private final boolean needsLastLineEnd;

    /** What was read past the end of the last chunk. */
    private final Block surplus = new Block();

    StreamChunks(Split split, Scanning scanning) throws IOException {
        TextContent content = (TextContent) split.file().content();
        InputFile file = split.file().input();
        this.stream = file.sizeBytes() == 0
                ? InputStream.nullInputStream()
                : TextStreams.atData(scanning.inputs().open(file), content);
        this.dialect = content.dialect();
        this.guesser = scanning.plan().scanRules().guesser();
        this.chunkBytes = scanning.chunkBytes();
        this.needsLastLineEnd = split.file().input().compression() == Compression.SNAPPY;
    }

    @Override
    public void claim(Chunk chunk) throws IOException {
        int wanted = chunkBytes + ChunkSource.windowBytes(chunkBytes) + 1;
        Block text = chunk.text;
        byte[] bytes = text.reserve(wanted);
        text.append(surplus.bytes(), 0, surplus.length());
        int length = text.length() + stream.readNBytes(bytes, text.length(), wanted - text.length());
        chunk.start = 0;
        chunk.endsSplit = length < wanted;
        if (needsLastLineEnd
                && chunk.endsSplit
                && length > 0
                && bytes[length - 1] != '\n'
                && bytes[length - 1] != '\r') {
            throw new IOException(
                    "its last line has no line end, so its snappy data is probably cut short. If it is whole, decompress it first");
        }
        text.setLength(chunk.endsSplit ? length : guesser.cut(bytes, chunkBytes, length - 1, length, dialect));
        surplus.clear();
        surplus.append(bytes, text.length(), length - text.length());
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
