package dev.tenon;

import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.ScratchFile;
import dev.tenon.internal.format.io.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** A file system and spill files that count their reads and writes, and fail the one with a given number. */
class FailingIo implements Storage {
    private final Storage real = new LocalStorage();
    private final AtomicInteger untilFailure;
    final AtomicInteger openFiles = new AtomicInteger();

    FailingIo(int failingOperation) {
        untilFailure = new AtomicInteger(failingOperation);
    }

    boolean hasFailed() {
        return untilFailure.get() <= 0;
    }

    private void operate() throws IOException {
        if (untilFailure.decrementAndGet() == 0) {
            throw new IOException("No space left on device");
        }
    }

    private Closeable counted(Closeable file) {
        openFiles.incrementAndGet();
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            if (!closed.getAndSet(true)) {
                openFiles.decrementAndGet();
            }
            file.close();
        };
    }

    ScratchFile wrap(RandomInput file) {
        Closeable closer = counted(file);
        return new ScratchFile() {
            @Override
            public void write(long position, byte[] bytes, int length) throws IOException {
                operate();
                ((ScratchFile) file).write(position, bytes, length);
            }

            @Override
            public void readFully(long position, byte[] into, int from, int length) throws IOException {
                operate();
                file.readFully(position, into, from, length);
            }

            @Override
            public void close() throws IOException {
                closer.close();
            }
        };
    }

    @Override
    public InputStream open(String path) throws IOException {
        operate();
        InputStream stream = real.open(path);
        Closeable closer = counted(stream);
        return new ProxyInputStream(stream) {
            @Override
            protected void beforeRead(int count) throws IOException {
                operate();
            }

            @Override
            public void close() throws IOException {
                closer.close();
            }
        };
    }

    @Override
    public RandomInput openRandom(String path) throws IOException {
        operate();
        return wrap(real.openRandom(path));
    }

    @Override
    public OutputStream create(String path, String replacing) throws IOException {
        operate();
        OutputStream stream = real.create(path, replacing);
        Closeable closer = counted(stream);
        AtomicBoolean closed = new AtomicBoolean();
        return new ProxyOutputStream(stream) {
            @Override
            protected void beforeWrite(int count) throws IOException {
                operate();
            }

            @Override
            public void close() throws IOException {
                closer.close();
                if (!closed.getAndSet(true)) {
                    operate();
                }
            }
        };
    }

    @Override
    public void rename(String from, String to) throws IOException {
        operate();
        real.rename(from, to);
    }

    @Override
    public Entry stat(String path) throws IOException {
        return real.stat(path);
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        return real.list(folder);
    }

    @Override
    public String realPath(String path) throws IOException {
        return real.realPath(path);
    }

    @Override
    public boolean isSameFile(String path, String other) throws IOException {
        return real.isSameFile(path, other);
    }

    @Override
    public void createFolder(String path, String replacing) throws IOException {
        real.createFolder(path, replacing);
    }

    @Override
    public void delete(String path) throws IOException {
        real.delete(path);
    }

    @Override
    public void copyAccess(String model, String path) throws IOException {
        real.copyAccess(model, path);
    }
}
