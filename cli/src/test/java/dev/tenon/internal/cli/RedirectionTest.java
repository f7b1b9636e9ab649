package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What depends on the process's own standard streams, so that a shell has to start it. */
@Execution(ExecutionMode.CONCURRENT)
class RedirectionTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTables() throws IOException {
        Files.writeString(folder.resolve("l.csv"), "k,a\n1,p\n2,q\n");
        Files.writeString(folder.resolve("r.csv"), "k,b\n1,x\n");
    }

    @Test
    void standardStreamsAreWrittenWhereTheShellLeftThem() throws Exception {
        assertThat(
                        shell(
                                "{ echo top; join -q -o /dev/stdout --unmatched l=/dev/stderr; echo end; } > all 2>&1; cat all"))
                .startsWith("top\n")
                .contains("k,a,b\n1,p,x\n", "k,a\n2,q\n")
                .endsWith("end\n");
    }

    @Test
    void aDashIsStandardOutputForEveryOutput() throws Exception {
        assertThat(shell("join -q -o out.csv --unmatched l=- --stats -")).startsWith("k,a\n2,q\n{");
        assertThat(folder.resolve("-")).doesNotExist();
    }

    @Test
    void twoTablesAreNotMixedOnStandardOutput() throws Exception {
        assertThat(shell("join --unmatched l=-; echo $?")).contains("mixed").endsWith("\n2\n");
    }

    @Test
    void standardOutputIsNeitherAnInputNorAnotherOutput() throws Exception {
        assertThat(shell("join >> l.csv; join --unmatched l=out.csv > out.csv; cat l.csv"))
                .containsSubsequence("would overwrite the input l.csv", "would overwrite each other")
                .endsWith("\nk,a\n1,p\n2,q\n");
    }

    /** Runs a script in which {@code join} joins the two tables, and returns all that it prints. */
    private String shell(String script) throws IOException, InterruptedException {
        String join = "join() { \"$JAVA\" -XX:TieredStopAtLevel=1 " + Main.class.getName()
                + " join l.csv r.csv --on k \"$@\"; }; ";
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", join + script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return printed;
    }
}
