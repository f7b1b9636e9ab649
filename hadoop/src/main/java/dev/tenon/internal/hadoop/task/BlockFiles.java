package dev.tenon.internal.hadoop.task;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.flow.Feed;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/** Files of blocks as they are, each after its length and its number of rows. */
public final class BlockFiles {
    private static final int HEADER_BYTES = 2 * Integer.BYTES;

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
        return feed(files, inputs, file -> {});
    }

    /** The same, and deletes each file once it is read, so that a large output is not on disk twice. */
    public static Feed consuming(List<TaskFile> files, Inputs inputs) {
        return feed(files, inputs, file -> delete(file, inputs));
    }

    /** A failure loses nothing: the file's folder is removed when the run ends. */
    public static void delete(TaskFile file, Inputs inputs) {
        IoErrors.closeQuietly(() -> inputs.storages().of(file.path()).delete(file.path()));
    }

    private static Feed feed(List<TaskFile> files, Inputs inputs, Consumer<TaskFile> afterwards) {
        AtomicInteger next = new AtomicInteger();
        return lanes -> inputs.control().inParallel(lanes.size(), worker -> {
            Block block = new Block();
            for (int index = next.getAndIncrement(); index < files.size(); index = next.getAndIncrement()) {
                read(files.get(index), inputs, block, lanes.get(worker));
                afterwards.accept(files.get(index));
            }
        });
    }

    private static void read(TaskFile file, Inputs inputs, Block block, Lane lane) {
        byte[] header = new byte[HEADER_BYTES];
        try (InputStream stream = inputs.storages().of(file.path()).open(file.path())) {
            for (long done = 0; done < file.sizeBytes(); ) {
                inputs.control().check();
                IOUtils.readFully(stream, header);
                int length = Bytes.getInt(header, 0);
                IOUtils.readFully(stream, block.reserve(length), 0, length);
                block.setLength(length);
                block.addRows(Bytes.getInt(header, Integer.BYTES));
                lane.begin();
                lane.accept(block);
                lane.end();
                block.clear();
                inputs.control().advance(length);
                done += length;
            }
        } catch (IOException e) {
            throw IoErrors.reading(file.path(), e);
        }
    }
}
