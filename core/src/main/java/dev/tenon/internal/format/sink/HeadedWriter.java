package dev.tenon.internal.format.sink;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.TableWriter;
import java.io.IOException;
import java.io.OutputStream;

/** A file that is a header, and then the bytes that the workers have encoded. */
public abstract class HeadedWriter implements TableWriter {
    private final OutputStream out;
    private boolean started;

    protected HeadedWriter(OutputStream out) {
        this.out = out;
    }

    /** What comes before the first row. It is held back until then, so a run that fails early prints nothing. */
    protected void appendHeader(Block header) throws IOException {}

    @Override
    public void write(Block encoded) throws IOException {
        start();
        out.write(encoded.bytes(), 0, encoded.length());
    }

    @Override
    public void finish() throws IOException {
        start();
    }

    private void start() throws IOException {
        if (!started) {
            started = true;
            Block header = new Block();
            appendHeader(header);
            out.write(header.bytes(), 0, header.length());
        }
    }
}
