package dev.tenon.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: signals, limits of the system, and terminals. */
@Timeout(120)
class ProcessIT {
    private static final String SMALL_TABLES = "printf 'k,a\\n1,p\\n2,r\\n' > l.csv; printf 'k,b\\n1,x\\n' > r.csv\n";
    private static final String LARGE_TABLE =
            "mkdir tmp; (echo k,v; seq -f '%.0f,some text that makes the row longer' 1500000) > big.csv\n";

    @TempDir
    Path folder;

    private String run(String script) {
        return Installation.succeed(folder, script);
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "hadoop"})
    void joinsFilesWithAnyNamesInAnyLocaleAndLeavesNothingElse(String engine) {
        assertThat(run(SMALL_TABLES + "mkdir tmp; name=$(printf '\\345\\214\\227 x.csv'); mv l.csv \"$name\"\n"
                        + "TMPDIR=$PWD/tmp tenon join \"$name\" r.csv --on k -q --engine " + engine
                        + "; ls -A tmp; ls -A | wc -l | tr -d ' '"))
                .isEqualTo("k,a,b\n1,p,x\n3\n");
    }

    @Test
    void runsWhereNoCacheCanBeWritten() {
        assertThat(run(SMALL_TABLES + "XDG_CACHE_HOME=/dev/null/none tenon join l.csv r.csv --on k -q"))
                .isEqualTo("k,a,b\n1,p,x\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void spillsWithinItsMemoryAndFewDescriptors() {
        String output = run(LARGE_TABLE + """
                ulimit -n 64
                tenon join big.csv big.csv --on k --memory 128m --threads 16 --temp-dir tmp -o out.csv 2> summary &
                while peak=$(grep VmHWM /proc/$!/status 2> /dev/null); do last=$peak; sleep 0.02; done
                wait $!
                grep -c spilling summary; wc -l < out.csv; ls -A tmp; echo $last
                """);
        assertThat(output).startsWith("1\n1500001\nVmHWM: ");
        assertThat(Long.parseLong(output.replaceAll("(?s).*VmHWM: (\\d+) kB\n", "$1")))
                .isBetween(60_000L, 128L * 1024);
    }

    @Test
    void joinsRowsNearTheLimitInTheLeastMemory() throws IOException {
        String value = "x".repeat(8_000_000);
        Files.write(
                folder.resolve("t.csv"),
                IntStream.rangeClosed(0, 6)
                        .mapToObj(row -> row == 0 ? "k,v" : row + "," + value)
                        .toList());
        assertThat(run("tenon join t.csv t.csv --on k --memory 128m -q | cut -c1-3 | tr '\\n' ' '"))
                .isEqualTo("k,v 1,x 2,x 3,x 4,x 5,x 6,x ");
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalLeavesTheOldOutputAndNothingElse(String signal, int status) {
        // The pipe stays open, so the join has spilled its right table and is waiting for more of its left.
        assertThat(run(LARGE_TABLE + """
                set -m
                mkdir out; echo old > out/joined.csv; mkfifo pipe
                tenon join pipe big.csv --on k --memory 128m --temp-dir tmp -o out/joined.csv &
                set +m
                exec 3> pipe
                cat big.csv >&3
                ls -A out | wc -l | tr -d ' '
                kill -%s $!
                wait $! 2> /dev/null || echo $?
                ls -A out tmp; cat out/joined.csv
                """.formatted(signal)))
                .startsWith("2\n" + status + "\n")
                .endsWith("out:\njoined.csv\n\ntmp:\nold\n");
    }

    @Test
    void aFullDiskIsAClearErrorAndSparesTheOldOutput() {
        assertThat(run(LARGE_TABLE + """
                echo old > out.csv; trap '' XFSZ; ulimit -f 2000
                tenon join big.csv big.csv --on k --memory 128m --temp-dir tmp -o out.csv || echo $?
                tenon join big.csv big.csv --on k -o out.csv || echo $?
                cat out.csv; ls -A . tmp
                """))
                .contains("tmp: a temporary file cannot be written", "--temp-dir", "out.csv: cannot be written")
                .endsWith("\n1\nold\n.:\nbig.csv\nout.csv\ntmp\n\ntmp:\n");
    }

    @Test
    void aClosedPipeEndsItQuietly() {
        assertThat(run(LARGE_TABLE + "tenon join big.csv big.csv --on k --select k | head -2"))
                .isEqualTo("k\n1\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalGetsProgressAndColourUnlessItSaysNo() throws IOException {
        Files.writeString(
                folder.resolve("slow.sh"), "(echo k; seq 100000; sleep 2) | tenon join - r.csv --on k -o out.csv\n");
        String onTerminal = SMALL_TABLES + "TERM=xterm script -qec 'sh slow.sh' /dev/null";
        assertThat(run(onTerminal)).contains("\rreading stdin", "MiB", "\033[32m1 matched");
        assertThat(run("export NO_COLOR=1\n" + onTerminal))
                .contains("\rreading stdin", " 1 matched")
                .doesNotContain("\033[32m");
    }

    @Test
    void completionOffersOptionsAndTheirValues() {
        assertThat(run("""
                . "$TENON_HOME/share/bash-completion/completions/tenon"
                offer() { COMP_WORDS=(tenon "$@"); COMP_CWORD=$#; _tenon || true; echo "${COMPREPLY[*]}"; }
                offer j; offer join a --un; offer sql --sel; offer join --engine ''; offer join a.c
                """)).isEqualTo("join\n--unmatched\n\nlocal hadoop spark\n\n");
    }

    @Test
    void hasItsManPageJobJarAndLicences() {
        assertThat(Installation.HOME.resolve("share/man/man1/tenon.1"))
                .content()
                .contains("\\-\\-require\\-match");
        assertThat(Installation.HOME.resolve("licenses/THIRD-PARTY.txt"))
                .content()
                .contains("hadoop-client-api", "zstd-jni");
        assertThat(Stream.of("tenon-hadoop.jar", "bin/tenon.cmd", "share/zsh/site-functions/_tenon"))
                .allMatch(file -> Files.isRegularFile(Installation.HOME.resolve(file)));
    }
}
