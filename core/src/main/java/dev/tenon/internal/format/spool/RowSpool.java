package dev.tenon.internal.format.spool;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.io.IoErrors;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Blocks of rows that are added, and then read back once. All but the first few go to a temporary file. */
public final class RowSpool implements Closeable {
    private static final int MOST_HELD_BYTES = 1 << 20;

    private final Supplier<Path> tempFiles;
    private final Block held = new Block();
    private @Nullable Path path;
    private @Nullable DataOutputStream overflow;
    private long blocksInFile;

    /** Takes a block that it may change but not keep. */
    public interface Reader {
        void accept(Block rows) throws IOException;
    }

    public RowSpool(Supplier<Path> tempFiles) {
        this.tempFiles = tempFiles;
    }

    public void add(Block rows) throws IOException {
        if (overflow == null && held.length() + rows.length() <= MOST_HELD_BYTES) {
            held.append(rows.bytes(), 0, rows.length());
            held.addRows(rows.rows());
            return;
        }
        try {
            if (overflow == null) {
                path = tempFiles.get();
                overflow = new DataOutputStream(
                        new BufferedOutputStream(Files.newOutputStream(path, StandardOpenOption.WRITE)));
            }
            overflow.writeInt(rows.rows());
            overflow.writeInt(rows.length());
            overflow.write(rows.bytes(), 0, rows.length());
            overflow.flush();
            blocksInFile++;
        } catch (IOException e) {
            throw new IOException("its rows cannot wait in --temp-dir: " + IoErrors.reasonOf(e), e);
        }
    }

    public void replay(Reader reader) throws IOException {
        reader.accept(held);
        if (path == null) {
            return;
        }
        try (DataInputStream file = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (long block = 0; block < blocksInFile; block++) {
                held.clear();
                held.addRows(file.readInt());
                int length = file.readInt();
                file.readFully(held.reserve(length), 0, length);
                held.setLength(length);
                reader.accept(held);
            }
        }
    }

    @Override
    public void close() throws IOException {
        IoErrors.closeQuietly(overflow);
        if (path != null) {
            Files.deleteIfExists(path);
        }
    }
}
