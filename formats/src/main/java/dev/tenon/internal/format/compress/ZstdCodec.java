package dev.tenon.internal.format.compress;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdIOException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import dev.tenon.internal.format.NativeCodecs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Zstandard, with a frame and its checksum for each piece. */
final class ZstdCodec implements Codec {
    private static final int MAX_WINDOW_LOG = 31;

    ZstdCodec() {
        try {
            Native.load();
        } catch (LinkageError e) {
            throw NativeCodecs.unavailable("zstd", e);
        }
    }

    @Override
    public InputStream newDecoder(InputStream source, long memoryBytes) throws IOException {
        int windowLog = Math.min(MAX_WINDOW_LOG, 63 - Long.numberOfLeadingZeros(memoryBytes));
        return new ProxyInputStream(new ZstdInputStreamNoFinalizer(source).setLongMax(windowLog)) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                long code = e instanceof ZstdIOException failure ? Math.abs(failure.getErrorCode()) : 0;
                throw code == Zstd.errFrameParameterWindowTooLarge() ? new NeedsMemory() : e;
            }
        };
    }

    @Override
    public int pieceBytes() {
        return 1 << 20;
    }

    @Override
    public long encoderBytes() {
        return 3 << 20;
    }

    @Override
    public void encode(byte[] piece, int length, OutputStream out) throws IOException {
        byte[] frame = new byte[(int) Zstd.compressBound(length)];
        try (ZstdCompressCtx context = new ZstdCompressCtx()) {
            out.write(frame, 0, context.setChecksum(true).compressByteArray(frame, 0, frame.length, piece, 0, length));
        }
    }
}
