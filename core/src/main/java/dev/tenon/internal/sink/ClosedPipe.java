package dev.tenon.internal.sink;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Recognises the failure of a write to a pipe that nobody reads. */
final class ClosedPipe {
    private ClosedPipe() {}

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
        return String.valueOf(failure.getMessage()).contains("pipe");
    }
}
