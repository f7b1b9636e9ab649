package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;

/** An object store's multipart uploads. Nothing of one is seen until it is completed, which any process may do. */
public interface Uploads {
    /** An open upload, with the receipt that the store gave for each piece, in order. */
    record Upload(String path, String id, List<String> receipts) implements Serializable {}

    /** Returns an upload with no pieces. */
    Upload start(String path) throws IOException;

    /**
     * Returns the piece's receipt.
     *
     * @param number from 1 to 10,000
     * @param content gives the same bytes each time, in a stream that can be reset
     */
    String send(Upload upload, int number, boolean isLast, Supplier<InputStream> content, long sizeBytes)
            throws IOException;

    /** Makes the object appear in one step, in place of any older one. */
    void complete(Upload upload) throws IOException;

    void abort(Upload upload) throws IOException;
}
