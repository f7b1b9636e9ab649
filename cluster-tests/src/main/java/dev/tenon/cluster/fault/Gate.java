package dev.tenon.cluster.fault;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Holds a task attempt once it has read or written so many bytes of a file. The attempt leaves a file of its name, which
 * holds its process id, in a local folder, and goes on when the test puts {@link #OPEN} there.
 */
public final class Gate {
    public static final String FOLDER = "gate.folder";
    /** A pattern for the end of an attempt's id. */
    public static final String ATTEMPTS = "gate.attempts";
    /** A pattern for the paths that count. */
    public static final String FILES = "gate.files";

    public static final String AFTER_BYTES = "gate.after.bytes";
    public static final String OPEN = "open";

    private static final Pattern SPARK_THREAD = Pattern.compile("task (\\S+) in stage (\\S+)");

    private final Path folder;
    private final String attempt;
    private final Pattern files;
    private long bytesLeft;

    private Gate(Configuration configuration, String attempt) {
        this.folder = Path.of(configuration.get(FOLDER));
        this.attempt = attempt;
        this.files = Pattern.compile(configuration.get(FILES));
        this.bytesLeft = configuration.getLong(AFTER_BYTES, 0);
    }

    /** Returns null unless this process is one of the chosen attempts. */
    static @Nullable Gate ofThisProcess(Configuration configuration) {
        Matcher attempt = Pattern.compile("(attempt_\\d+_\\d+_(?:" + configuration.get(ATTEMPTS) + ")) ")
                .matcher(System.getProperty("sun.java.command"));
        return attempt.find() ? new Gate(configuration, attempt.group(1)) : null;
    }

    /** Returns null unless this thread works for one of the chosen attempts of Spark, whose ids end in {@code STAGE_TASK}. */
    static @Nullable Gate ofThisThread(Configuration configuration) {
        Matcher thread = SPARK_THREAD.matcher(Thread.currentThread().getName());
        String attempt = thread.find() ? thread.group(2) + "_" + thread.group(1) : "";
        return attempt.matches(configuration.get(ATTEMPTS))
                ? new Gate(configuration, "attempt_spark_" + attempt)
                : null;
    }

    boolean watches(String path) {
        return files.matcher(path).find();
    }

    /** Counts bytes, and says whether they are the ones that reach the gate. */
    synchronized boolean isReachedBy(int bytes) {
        boolean before = bytesLeft > 0;
        bytesLeft -= Math.max(0, bytes);
        return before && bytesLeft <= 0;
    }

    void waitUntilOpen() throws IOException {
        Path note = folder.resolve("." + attempt);
        Files.writeString(note, Long.toString(ProcessHandle.current().pid()));
        Files.move(note, folder.resolve(attempt));
        try {
            while (!Files.exists(folder.resolve(OPEN))) {
                Thread.sleep(50);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
