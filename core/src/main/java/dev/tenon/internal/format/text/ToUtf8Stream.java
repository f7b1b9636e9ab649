package dev.tenon.internal.format.text;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.io.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Text in another encoding, as UTF-8. Where a reader would throw and lose its place, this puts a byte that UTF-8 does
 * not allow, so that the scanner can name the row's line or reject the row.
 */
public final class ToUtf8Stream extends BulkInputStream {
    private static final int BUFFER_SIZE = 16 << 10;

    private final InputStream source;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private final CharBuffer decoded = CharBuffer.allocate(BUFFER_SIZE);
    private final Block ready = new Block();
    private int delivered;
    private boolean needsInput = true;
    private boolean sourceEnded;

    public ToUtf8Stream(InputStream source, Charset encoding) {
        this.source = source;
        this.decoder = encoding.newDecoder();
    }

    @Override
    protected int readSome(byte[] into, int from, int length) throws IOException {
        while (delivered == ready.length()) {
            if (needsInput && sourceEnded) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, ready.length() - delivered);
        System.arraycopy(ready.bytes(), delivered, into, from, count);
        delivered += count;
        return count;
    }

    private void decodeMore() throws IOException {
        if (needsInput) {
            undecoded.compact();
            int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
            sourceEnded = count < 0;
            undecoded.position(undecoded.position() + Math.max(0, count)).flip();
        }
        CoderResult result = decoder.decode(undecoded, decoded.clear(), sourceEnded);
        needsInput = result.isUnderflow();
        ready.clear();
        delivered = 0;
        ready.append(decoded.flip().toString());
        if (result.isError()) {
            ready.append((byte) 0xFF);
            undecoded.position(undecoded.position() + result.length());
        }
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
