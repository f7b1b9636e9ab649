package dev.tenon.internal.planning.request;

import dev.tenon.Engine;
import dev.tenon.Strategy;
import dev.tenon.internal.format.option.Options;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Where a join runs, and with what. */
public final class Resources extends Options {
    public static final long MIN_BUFFER_BYTES = 16 << 20;

    private static final long MAX_ROW_BYTES = 64 << 20;
    private static final int LIBRARY_SHARE = 4;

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

    /** What the libraries of other formats and compression may hold: this for all readers, and this for all writers. */
    public long libraryBytes() {
        return bufferBytes / LIBRARY_SHARE;
    }

    /** A small part of the memory, since a row is held as text, as a row and as output, by several threads. */
    public int maxRowBytes() {
        return (int) Math.min(MAX_ROW_BYTES, rowLimitBytes > 0 ? rowLimitBytes : bufferBytes / 16);
    }

    /** Copies share the map, so it is replaced and never changed. */
    public void addHadoopSetting(String key, String value) {
        Map<String, String> settings = new LinkedHashMap<>(hadoopSettings);
        settings.put(key, value);
        hadoopSettings = settings;
    }

    public Resources copy() {
        return (Resources) shallowCopy();
    }
}
