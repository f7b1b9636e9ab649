package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProfileTest {
    private static final String JOIN_THREAD = "java/lang/Thread.run;dev/tenon/RunningJoin.lambda$new$0;";
    private static final String IN_PARALLEL = JOIN_THREAD + "~flow/Control.inParallel;";
    private static final String BESIDE_WORKERS = IN_PARALLEL + "~flow/Control.runOrStop;";

    @Test
    void sharesOutTheSamples() {
        Profile profile = Profile.of(Stream.of(
                        BESIDE_WORKERS + "~exec/join/Probe.accept 1",
                        BESIDE_WORKERS + "~flow/Sequencer.writeWhatIsDue;write 2",
                        BESIDE_WORKERS + "~exec/scan/TextFeed.tryClaim 4",
                        BESIDE_WORKERS + "~exec/join/RightSweep.sweep 8",
                        BESIDE_WORKERS + "~exec/join/RightSweep.sweep;~flow/BufferedLane.addRow 16",
                        IN_PARALLEL + "~exec/join/Probe.accept 32",
                        JOIN_THREAD + "~accounting/hint/Hints.of 64",
                        JOIN_THREAD + "java/lang/ClassLoader.loadClass 128",
                        "thread_native_entry;CompileBroker::compiler_thread_loop 256",
                        "[unknown_Java] 512")
                .map(line -> line.replace("~", "dev/tenon/internal/"))
                .toList());

        assertThat(profile.samples()).isEqualTo(1023);
        assertThat(profile.samplesByShare())
                .isEqualTo(Map.of(
                        Share.WRITER,
                        2L,
                        Share.FEEDS,
                        4L,
                        Share.COUNTS_AND_HINTS,
                        72L,
                        Share.ALONE,
                        96L,
                        Share.START,
                        128L,
                        Share.COMPILERS,
                        256L,
                        Share.UNKNOWN,
                        512L));
        assertThat(profile.samplesIn(Share.SERIAL)).isEqualTo(102);
    }

    static Stream<String> frames() {
        return Stream.concat(
                Stream.of(Share.values()).flatMap(share -> share.frames.stream()),
                Stream.concat(Share.BESIDE_WORKERS.stream(), Stream.of(Share.SENDING_ON)));
    }

    /** A frame that was renamed would silently count as nothing. This reads the sources, as bench is built without them. */
    @ParameterizedTest
    @MethodSource("frames")
    void everyFrameIsStillInTenon(String frame) throws IOException {
        String module = frame.startsWith("internal/cli/") ? "cli" : "core";
        Path sources = Path.of("..", module, "src/main/java", Share.ROOT);
        if (frame.endsWith("/")) {
            assertThat(sources.resolve(frame)).isNotEmptyDirectory();
            return;
        }
        String[] names = frame.split("[$.]", -1);
        String source = Files.readString(sources.resolve(names[0] + ".java"));
        if (frame.contains("$")) {
            assertThat(source).contains("class " + names[1] + " ");
        }
        if (frame.contains(".")) {
            assertThat(source).containsPattern("\\w " + names[names.length - 1] + "\\([^;{]*\\{");
        }
    }
}
