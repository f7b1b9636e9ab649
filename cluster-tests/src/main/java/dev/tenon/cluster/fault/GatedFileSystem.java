package dev.tenon.cluster.fault;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.EnumSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** HDFS with a {@link Gate} in its streams. A job takes it through {@code fs.hdfs.impl}. */
public final class GatedFileSystem extends DistributedFileSystem {
    private @Nullable Gate ofProcess;

    public GatedFileSystem() {}

    @Override
    public void initialize(URI uri, Configuration configuration) throws IOException {
        super.initialize(uri, configuration);
        ofProcess = Gate.ofThisProcess(configuration);
    }

    private @Nullable Gate gate() {
        return ofProcess != null ? ofProcess : Gate.ofThisThread(getConf());
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        FSDataInputStream in = super.open(path, bufferSize);
        Gate gate = gate();
        return gate != null && gate.watches(path.toString()) ? new FSDataInputStream(new Input(in, gate)) : in;
    }

    @Override
    public FSDataOutputStream createNonRecursive(
            Path path,
            FsPermission permission,
            EnumSet<CreateFlag> flags,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        FSDataOutputStream out =
                super.createNonRecursive(path, permission, flags, bufferSize, replication, blockSize, progress);
        Gate gate = gate();
        return gate != null && gate.watches(path.toString())
                ? new FSDataOutputStream(new Output(out, gate), null)
                : out;
    }

    private static final class Input extends FSInputStream {
        private final FSDataInputStream in;
        private final Gate gate;

        Input(FSDataInputStream in, Gate gate) {
            this.in = in;
            this.gate = gate;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            if (gate.isReachedBy(count)) {
                gate.waitUntilOpen();
            }
            return count;
        }

        @Override
        public int read() throws IOException {
            return in.read();
        }

        @Override
        public void seek(long position) throws IOException {
            in.seek(position);
        }

        @Override
        public long getPos() throws IOException {
            return in.getPos();
        }

        @Override
        public boolean seekToNewSource(long position) throws IOException {
            return in.seekToNewSource(position);
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }

    private static final class Output extends OutputStream {
        private final FSDataOutputStream out;
        private final Gate gate;

        Output(FSDataOutputStream out, Gate gate) {
            this.out = out;
            this.gate = gate;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            if (gate.isReachedBy(length)) {
                // So that the unfinished file is really on the DataNodes.
                out.hflush();
                gate.waitUntilOpen();
            }
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }
}
