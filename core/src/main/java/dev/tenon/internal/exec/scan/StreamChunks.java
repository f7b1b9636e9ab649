package dev.tenon.internal.exec.scan;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.TextStreams;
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
    /** What was read past the end of the last chunk. */
    private final Block surplus = new Block();

    StreamChunks(Split split, Scanning scanning) throws IOException {
        TextContent content = (TextContent) split.file().content();
        this.stream = TextStreams.atData(scanning.inputs().open(split.file().input()), content);
        this.dialect = content.dialect();
        this.guesser = scanning.plan().scanRules().guesser();
        this.chunkBytes = scanning.chunkBytes();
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
        text.setLength(chunk.endsSplit ? length : guesser.cut(bytes, chunkBytes, length - 1, length, dialect));
        surplus.clear();
        surplus.append(bytes, text.length(), length - text.length());
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
