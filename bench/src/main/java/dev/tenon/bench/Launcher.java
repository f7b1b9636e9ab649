package dev.tenon.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one command at a time, in an empty work folder, and measures it. */
final class Launcher {
    private static final int CALIBRATION_RUNS = 15;

    /**
     * One measurement.
     *
     * @param peakMebibytes the kernel's high-water mark of resident memory; NaN without GNU time
     * @param stats what tenon wrote to its stats file, or an empty object
     * @param profile without samples unless the run was profiled
     */
    record Run(double seconds, double peakMebibytes, JsonObject stats, Profile profile) {}

    static final class CommandFailed extends Exception {
        private static final long serialVersionUID = 1;

        CommandFailed(String message) {
            super(message);
        }
    }

    private final DataFolder data;
    private final Optional<String> gnuTime = Stream.of("time", "gtime")
            .filter(name -> firstLine(List.of(name, "--version")).orElse("").contains("GNU"))
            .findFirst();
    private double overheadSeconds;

    Launcher(DataFolder data) throws IOException, InterruptedException, CommandFailed {
        this.data = data;
        // Starting a process from Java takes a few milliseconds, which would flatter a ratio of two short runs.
        double least = Double.MAX_VALUE;
        for (int round = 0; round < CALIBRATION_RUNS; round++) {
            least = Math.min(least, run(List.of("true")).seconds());
        }
        overheadSeconds = least;
    }

    /** The first line that a command prints, or nothing if it is absent or fails. */
    static Optional<String> firstLine(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            return process.onExit().join().exitValue() == 0 ? printed.lines().findFirst() : Optional.empty();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    boolean measuresMemory() {
        return gnuTime.isPresent();
    }

    Run run(List<String> words) throws IOException, InterruptedException, CommandFailed {
        // No command pays for deleting the output of the one before, or for writing its pages to disk.
        data.emptyWorkFolder();
        new ProcessBuilder("sync").start().waitFor();

        Path log = data.workFolder().resolve("log");
        Path peak = data.workFolder().resolve("peak-kibibytes");
        ProcessBuilder builder = new ProcessBuilder(gnuTime.map(time ->
                                Command.words(List.of(time, "-f", "%M", "-o", peak.toString()), words.toArray()))
                        .orElse(words))
                .directory(data.workFolder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        long startNanos = System.nanoTime();
        int status = builder.start().waitFor();
        double wallSeconds = (System.nanoTime() - startNanos) / 1e9 - overheadSeconds;

        String printed = new String(Files.readAllBytes(log), UTF_8);
        if (status != 0) {
            throw new CommandFailed("exit status " + status + "\n"
                    + String.join("\n", printed.lines().limit(8).toList())
                            .indent(4)
                            .stripTrailing());
        }
        double seconds = printed.lines()
                .filter(line -> line.startsWith(Command.SECONDS_PREFIX))
                .mapToDouble(line -> Double.parseDouble(line.substring(Command.SECONDS_PREFIX.length())))
                .findFirst()
                .orElse(wallSeconds);
        Path stats = data.workFolder().resolve(Tenon.STATS_FILE);
        Path stacks = data.workFolder().resolve(Profile.FILE);
        return new Run(
                seconds,
                measuresMemory() ? Double.parseDouble(Files.readString(peak)) / 1024 : Double.NaN,
                Files.exists(stats)
                        ? JsonParser.parseString(Files.readString(stats)).getAsJsonObject()
                        : new JsonObject(),
                Profile.of(Files.exists(stacks) ? Files.readAllLines(stacks) : List.of()));
    }
}
