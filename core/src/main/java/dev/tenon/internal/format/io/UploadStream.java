package dev.tenon.internal.format.io;

import dev.tenon.internal.format.io.Uploads.Upload;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Fills an upload, whose pieces wait in scratch files and are sent in the background. Closing it does nothing, as
 * writers close after a failure too: its owner calls {@link #finish} or {@link #abort}.
 */
public final class UploadStream extends OutputStream {
    private static final long FIRST_PIECE_BYTES = 8 << 20;

    /** Doubling the size this often fits more than 5 TiB into 10,000 pieces of at most 5 GiB. */
    private static final int PIECES_OF_ONE_SIZE = 1000;

    private static final int MOST_UNDER_WAY = 4;

    private final Uploads uploads;
    private final Upload upload;
    private final Inputs inputs;
    private final byte[] buffer = new byte[64 << 10];
    private final List<String> receipts = new ArrayList<>();
    private final Deque<Future<String>> underWay = new ArrayDeque<>();
    private final Set<ScratchFile> openFiles = ConcurrentHashMap.newKeySet();
    private volatile boolean isAborted;
    private @Nullable ScratchFile piece;
    private long pieceBytes;
    private int buffered;
    private int piecesBegun;

    public UploadStream(Uploads uploads, Upload upload, Inputs inputs) {
        this.uploads = uploads;
        this.upload = upload;
        this.inputs = inputs;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        for (int done = 0; done < length; ) {
            if (buffered == buffer.length) {
                ScratchFile file = store();
                if (pieceBytes >= FIRST_PIECE_BYTES << (piecesBegun / PIECES_OF_ONE_SIZE)) {
                    send(file, /* isLast= */ false);
                }
            }
            int count = Math.min(length - done, buffer.length - buffered);
            System.arraycopy(bytes, from + done, buffer, buffered, count);
            buffered += count;
            done += count;
        }
    }

    private ScratchFile store() throws IOException {
        ScratchFile file = piece;
        if (file == null) {
            file = inputs.newScratchFile();
            openFiles.add(file);
            piece = file;
        }
        if (isAborted) {
            release(file);
            throw new IOException("the upload was aborted");
        }
        try {
            file.write(pieceBytes, buffer, buffered);
        } catch (IOException e) {
            throw new IOException("a temporary file failed (see --temp-dir): " + IoErrors.reasonOf(e), e);
        }
        pieceBytes += buffered;
        buffered = 0;
        return file;
    }

    private void send(ScratchFile file, boolean isLast) throws IOException {
        awaitAllBut(MOST_UNDER_WAY - 1);
        int number = ++piecesBegun;
        long sizeBytes = pieceBytes;
        piece = null;
        pieceBytes = 0;
        underWay.add(Requests.start(() -> {
            try {
                return uploads.send(
                        upload, number, isLast, () -> new RewindableStream(file, sizeBytes, () -> {}), sizeBytes);
            } finally {
                release(file);
                // A store may keep a piece that arrives during an abort.
                if (isAborted) {
                    IoErrors.closeQuietly(() -> uploads.abort(upload));
                }
            }
        }));
    }

    /** A piece that failed stays first in line, so that no later call can pass over it. */
    @SuppressWarnings("FutureReturnValueIgnored") // It was just awaited.
    private void awaitAllBut(int pieces) throws IOException {
        while (underWay.size() > pieces) {
            receipts.add(Requests.await(underWay.getFirst()));
            underWay.removeFirst();
        }
    }

    private void release(ScratchFile file) {
        openFiles.remove(file);
        IoErrors.closeQuietly(file);
    }

    /** Sends the rest, and returns the upload, ready to be completed. */
    public Upload finish() throws IOException {
        send(store(), /* isLast= */ true);
        awaitAllBut(0);
        return new Upload(upload.path(), upload.id(), List.copyOf(receipts));
    }

    /** Any thread may call it. Closing the scratch files ends the requests that are reading them. */
    public void abort() {
        isAborted = true;
        openFiles.forEach(this::release);
        IoErrors.closeQuietly(() -> Requests.forEach(List.of(upload), uploads::abort));
    }
}
