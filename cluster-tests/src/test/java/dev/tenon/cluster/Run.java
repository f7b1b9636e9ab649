package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.yarn.api.records.ApplicationReport;

/** One tenon command, in a process of its own. */
final class Run {
    final String tag;
    private final Process process;
    private final Path folder;
    private final Applications applications;

    /** @param folder where its standard streams and {@code stats.json} go */
    Run(ProcessBuilder command, Path folder, String tag, Applications applications) throws IOException {
        Files.writeString(folder.resolve("command"), String.join(" ", command.command()) + "\n");
        this.process = command.redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile())
                .start();
        this.folder = folder;
        this.tag = tag;
        this.applications = applications;
    }

    Run feed(Path file) throws IOException {
        try (OutputStream pipe = process.getOutputStream()) {
            Files.copy(file, pipe);
        }
        return this;
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("kill", "-" + name, Long.toString(process.pid()))
                        .start()
                        .waitFor())
                .isZero();
    }

    void assertRunning() throws IOException {
        assertThat(process.isAlive())
                .as("is still running, and said:%n%s", errors())
                .isTrue();
    }

    Run succeeds() throws IOException, InterruptedException {
        return exitsWith(0);
    }

    Run exitsWith(int status) throws IOException, InterruptedException {
        boolean ended = process.waitFor(Await.LIMIT.toSeconds(), TimeUnit.SECONDS);
        assertThat(ended).as("%s has ended, and said:%n%s", folder, errors()).isTrue();
        assertThat(process.exitValue())
                .as("the exit status of %s, which said:%n%s", folder, errors())
                .isEqualTo(status);
        return this;
    }

    /** Ends it if a failed test left it running. */
    void stop() {
        process.destroy();
    }

    String output() throws IOException {
        return Files.readString(folder.resolve("stdout"));
    }

    String errors() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    /** Its one error message, without Hadoop's log. */
    String message() throws IOException {
        List<String> messages =
                errors().lines().filter(line -> line.startsWith("tenon: ")).toList();
        assertThat(messages).as(errors()).hasSize(1);
        return messages.get(0);
    }

    JsonNode stats() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("stats.json").toFile());
    }

    List<ApplicationReport> applications() throws Exception {
        return applications.tagged(tag);
    }

    JobHistory firstJob() throws Exception {
        return applications.historyOf(applications().get(0));
    }

    JobHistory lastJob() throws Exception {
        List<ApplicationReport> all = applications();
        return applications.historyOf(all.get(all.size() - 1));
    }
}
