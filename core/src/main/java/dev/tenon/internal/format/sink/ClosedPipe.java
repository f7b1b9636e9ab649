package dev.tenon.internal.format.sink;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** What becomes of a run when an output fails as a pipe does that nobody reads. */
public enum ClosedPipe {
    /** For a file, which must be whole. On a remote file system a broken connection fails in the same words. */
    FAILS,
    /** For the join's own rows: the reader has all that it wants. */
    ENDS_RUN,
    /** Where other outputs, or a check, still need the whole join. */
    DROPS_ROWS;

    /** Java gives only the system's message, in the user's language, so this makes the same failure to compare with. */
    static boolean caused(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException brokenPipe) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (Objects.equals(cause.getMessage(), brokenPipe.getMessage())) {
                    return true;
                }
            }
        }
        // On Windows a Pipe is a pair of sockets, which fail in other words than a real one.
        return String.valueOf(failure.getMessage()).startsWith("The pipe ");
    }
}
