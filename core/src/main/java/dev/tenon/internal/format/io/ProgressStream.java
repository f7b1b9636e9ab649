package dev.tenon.internal.format.io;

import dev.tenon.internal.flow.Control;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Counts what is read as progress, and stops when the run does. */
final class ProgressStream extends ProxyInputStream {
    private final double storedShare;
    private final Control control;

    /** @param storedShare how many of the file's stored bytes each byte stands for */
    ProgressStream(InputStream source, double storedShare, Control control) {
        super(source);
        this.storedShare = storedShare;
        this.control = control;
    }

    @Override
    protected void afterRead(int count) {
        control.advance(Math.round(Math.max(0, count) * storedShare));
        control.check();
    }
}
