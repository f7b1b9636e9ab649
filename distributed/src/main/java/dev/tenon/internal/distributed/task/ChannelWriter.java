package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes one channel of one attempt. A file is created when it has a row. */
final class ChannelWriter implements Lane, AutoCloseable {
    /** Puts a format round a new file. */
    interface Opener {
        TableWriter open(OutputStream file) throws IOException;
    }

    /** Where the bytes of each file go. */
    interface Target {
        OutputStream create(String path) throws IOException;

        /** Called once all of a file is written. */
        default void finish(String path) throws IOException {}

        /** Gives up a file that is not finished. */
        default void abandon() {}

        /** What a message calls the file. */
        default String nameOf(String path) {
            return path;
        }
    }

    private final String pathStart;
    private final Target target;
    private final Opener opener;
    private final long fileBytes;
    private final List<TaskFile> finished;

    private @Nullable TableWriter writer;
    private UnaryOperator<Block> encoder = UnaryOperator.identity();
    private long sizeBytes;
    private long rows;

    /** It starts a new file after {@code fileBytes}, and adds each to {@code finished}. */
    ChannelWriter(String pathStart, Target target, Opener opener, long fileBytes, List<TaskFile> finished) {
        this.pathStart = pathStart;
        this.target = target;
        this.opener = opener;
        this.fileBytes = fileBytes;
        this.finished = finished;
    }

    private String path() {
        return pathStart + "-" + finished.size();
    }

    @Override
    public void accept(Block block) {
        if (block.length() == 0) {
            return;
        }
        sizeBytes += block.length();
        rows += block.rows();
        try {
            if (writer == null) {
                writer = opener.open(target.create(path()));
                encoder = writer.newEncoder();
            }
            Block encoded = encoder.apply(block);
            writer.write(encoded);
            encoded.clear();
        } catch (IOException e) {
            throw IoErrors.writing(target.nameOf(path()), e);
        }
        if (sizeBytes >= fileBytes) {
            finish();
        }
    }

    void finish() {
        if (writer == null) {
            return;
        }
        try {
            writer.finish();
            target.finish(path());
        } catch (IOException e) {
            throw IoErrors.writing(target.nameOf(path()), e);
        }
        close();
        finished.add(new TaskFile(path(), sizeBytes, rows));
        sizeBytes = 0;
        rows = 0;
    }

    @Override
    public void close() {
        IoErrors.closeQuietly(writer);
        writer = null;
        target.abandon();
    }
}
