package dev.tenon.internal.distributed.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** Files of blocks as they are, each after its length and its number of rows. */
public final class BlockFiles {
    static final int HEADER_BYTES = 2 * Integer.BYTES;

    private BlockFiles() {}

    static TableWriter writer(OutputStream file) {
        return new TableWriter() {
            private final byte[] header = new byte[HEADER_BYTES];

            @Override
            public void write(Block block) throws IOException {
                Bytes.putInt(header, 0, block.length());
                Bytes.putInt(header, Integer.BYTES, block.rows());
                file.write(header);
                file.write(block.bytes(), 0, block.length());
            }

            @Override
            public void finish() throws IOException {
                file.close();
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }

    /** Each block is a piece, and each worker takes a file at a time. */
    public static Feed feed(List<TaskFile> files, Inputs inputs) {
        return feed(files, FileOpener.of(inputs.storages()), inputs.control(), file -> {});
    }

    /** The same, and deletes each file once it is read, so that a large output is not on disk twice. */
    public static Feed consuming(List<TaskFile> files, Inputs inputs) {
        return feed(files, FileOpener.of(inputs.storages()), inputs.control(), file -> delete(file, inputs));
    }

    /** The same, with the pieces in the order of the files. Workers take turns to read. */
    public static Feed consumingInOrder(List<TaskFile> files, Inputs inputs) {
        return lanes -> {
            try (BlockFileReader shared = new BlockFileReader(
                    new ArrayDeque<>(files),
                    FileOpener.of(inputs.storages()),
                    inputs.control(),
                    file -> delete(file, inputs))) {
                inputs.control().inParallel(lanes.size(), worker -> shared.drainInto(lanes.get(worker)));
            }
        };
    }

    /** A failure loses nothing: the file's folder is removed when the run ends. */
    public static void delete(TaskFile file, Inputs inputs) {
        IoErrors.closeQuietly(() -> inputs.storages().of(file.path()).delete(file.path()));
    }

    static Feed feed(List<TaskFile> files, FileOpener opener, Control control, Consumer<TaskFile> afterwards) {
        Queue<TaskFile> unread = new ConcurrentLinkedQueue<>(files);
        return lanes -> control.inParallel(lanes.size(), worker -> {
            try (BlockFileReader own = new BlockFileReader(unread, opener, control, afterwards)) {
                own.drainInto(lanes.get(worker));
            }
        });
    }
}
