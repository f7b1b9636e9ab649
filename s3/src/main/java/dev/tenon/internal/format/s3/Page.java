package dev.tenon.internal.format.s3;

import java.util.concurrent.CompletableFuture;

/** A stretch of an object, which may still be on its way. */
final class Page {
    static final int BYTES = 64 << 10;

    final long number;

    /** The number of the page from which a reader came here without a jump. */
    final long runStart;

    final CompletableFuture<byte[]> bytes = new CompletableFuture<>();

    Page(long number, long runStart) {
        this.number = number;
        this.runStart = runStart;
    }

    long start() {
        return number * BYTES;
    }
}
