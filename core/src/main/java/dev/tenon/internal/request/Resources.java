package dev.tenon.internal.request;

import dev.tenon.Engine;
import dev.tenon.Strategy;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** Where a join runs, and with what. Never changed once shared. */
public final class Resources {
    private static final long MAX_ROW_BYTES = 64 << 20;

    public Engine engine = Engine.LOCAL;
    /** What tenon's own buffers may hold. The default leaves room for the caller, and for a second join. */
    public long bufferBytes = Runtime.getRuntime().maxMemory() / 4;
    /** 0 means a sixteenth of the buffers. */
    public int rowLimitBytes;

    public int threads = Runtime.getRuntime().availableProcessors();
    public Path tempFolder = Path.of(System.getProperty("java.io.tmpdir"));
    public Strategy strategy = Strategy.AUTO;
    /** 0 leaves the number to the engine. */
    public int reducers;

    public Map<String, String> hadoopSettings = Map.of();
    /** Under {@code hadoop jar}, a path with no scheme is on the cluster's default file system. */
    public boolean plainPathsAreRemote;
    /** Takes the engine's passing news, such as the address where a job can be watched. */
    public Consumer<String> notices = notice -> {};

    public Seams seams = new Seams();

    /** A small part of the memory, since a row is held as text, as a row and as output, by several threads. */
    public int maxRowBytes() {
        return (int) Math.min(MAX_ROW_BYTES, rowLimitBytes > 0 ? rowLimitBytes : bufferBytes / 16);
    }

    public Resources copy() {
        Resources copy = new Resources();
        copy.engine = engine;
        copy.bufferBytes = bufferBytes;
        copy.rowLimitBytes = rowLimitBytes;
        copy.threads = threads;
        copy.tempFolder = tempFolder;
        copy.strategy = strategy;
        copy.reducers = reducers;
        copy.hadoopSettings = hadoopSettings;
        copy.plainPathsAreRemote = plainPathsAreRemote;
        copy.notices = notices;
        copy.seams = seams;
        return copy;
    }
}
