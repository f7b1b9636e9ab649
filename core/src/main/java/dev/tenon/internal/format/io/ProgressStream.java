package dev.tenon.internal.format.io;

import dev.tenon.internal.flow.Control;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Counts what is read as progress, and stops when the run does. */
final class ProgressStream extends ProxyInputStream {
    private final Control control;

    ProgressStream(InputStream source, Control control) {
        super(source);
        this.control = control;
    }

    @Override
    protected void afterRead(int count) {
        control.advance(Math.max(0, count));
        control.check();
    }
}
