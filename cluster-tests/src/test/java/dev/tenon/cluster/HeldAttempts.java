package dev.tenon.cluster;

import dev.tenon.cluster.fault.Gate;
import dev.tenon.cluster.fault.GatedFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** A test's side of a {@link Gate}. It catches mappers as they read, and reducers as they write. */
final class HeldAttempts {
    private static final int AFTER_BYTES = 300_000;

    private final Path folder;
    private final String attempts;

    /** @param attempts a pattern for the ends of their ids, such as {@code r_000000_0} */
    HeldAttempts(Workspace work, String attempts) throws IOException {
        this.folder = Files.createDirectory(work.local.resolveSibling("gate"));
        this.attempts = attempts;
    }

    String options() {
        // A system property wins when Hadoop expands a variable, so that only tasks need the gated class.
        String gated = "-Xmx400m -Dhdfs.class=" + GatedFileSystem.class.getName();
        return " -D fs.hdfs.impl=${hdfs.class} -D hdfs.class=" + DistributedFileSystem.class.getName()
                + " -D 'mapreduce.map.java.opts=" + gated + "' -D 'mapreduce.reduce.java.opts=" + gated + "'"
                + gateOptions("-D '", "_r_.*-output");
    }

    /** For {@code spark-submit}. With one core to an executor, the first stage is the mappers'. */
    String sparkOptions() {
        Path classes = Folders.TARGET.resolve("classes");
        return " --executor-cores 1 --driver-class-path " + classes + " --conf spark.executor.extraClassPath=" + classes
                + " --conf spark.hadoop.fs.hdfs.impl=" + GatedFileSystem.class.getName()
                + gateOptions("--conf 'spark.hadoop.", "-output");
    }

    private String gateOptions(String start, String writtenFiles) {
        return Stream.of(
                        Gate.FOLDER + "=" + folder,
                        Gate.ATTEMPTS + "=" + attempts,
                        Gate.FILES + "=[.]csv$|" + writtenFiles,
                        Gate.AFTER_BYTES + "=" + AFTER_BYTES)
                .map(setting -> " " + start + setting + "'")
                .collect(Collectors.joining());
    }

    /** Waits until an attempt is held, and returns its process. */
    ProcessHandle await(Run run, String attempt) throws Exception {
        Await.until(attempt + " is held", () -> {
            run.assertRunning();
            return noteOf(attempt).isPresent();
        });
        return ProcessHandle.of(Long.parseLong(Files.readString(noteOf(attempt).orElseThrow())))
                .orElseThrow();
    }

    private Optional<Path> noteOf(String attempt) throws IOException {
        try (Stream<Path> notes = Files.list(folder)) {
            return notes.filter(note -> note.getFileName().toString().matches("attempt_.*_" + attempt))
                    .findAny();
        }
    }

    void release() throws IOException {
        Files.createFile(folder.resolve(Gate.OPEN));
    }
}
