package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds what was released. The files are 0.1's own example and {@code javap -public} of its API: never edit them. */
class ReleasedApiTest {
    private static final Path RELEASED = Path.of("src/test/resources/0.1").toAbsolutePath();
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @Test
    void everyPublicSignatureIsStillThere() throws IOException {
        List<String> released = signaturesIn(Files.readString(RELEASED.resolve("signatures.txt")));
        Stream<String> types = released.stream()
                .map(signature -> signature.substring(0, signature.indexOf(':')))
                .distinct();
        StringWriter now = new StringWriter();
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(
                        new PrintWriter(now),
                        new PrintWriter(now),
                        Stream.concat(Stream.of("-public", "-cp", CLASS_PATH), types)
                                .toArray(String[]::new));

        List<String> lost = new ArrayList<>(released);
        lost.removeAll(signaturesIn(now.toString()));
        assertThat(released).hasSizeGreaterThan(200);
        assertThat(lost).isEmpty();
    }

    /** Each line after the name of its type. A record may become a class, whose methods are not marked final. */
    private static List<String> signaturesIn(String javap) {
        List<String> signatures = new ArrayList<>();
        String type = "";
        for (String line : javap.lines().toList()) {
            if (line.endsWith("{")) {
                type = line.replaceFirst(".*?(dev\\.tenon\\.[\\w$]+).*", "$1");
            }
            if (line.contains("public")) {
                signatures.add(type + ": "
                        + line.strip()
                                .replace(" extends java.lang.Record", "")
                                .replaceFirst("^public final (?=.*\\()", "public "));
            }
        }
        return signatures;
    }

    @Test
    void theExampleCompilesAndRuns(@TempDir Path folder) throws IOException, InterruptedException {
        PathUtils.copyDirectory(Path.of("../examples/shop"), folder.resolve("shop"));
        Path project = Files.createDirectories(folder.resolve("project/target")).getParent();
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        CLASS_PATH,
                        RELEASED.resolve("OrdersReport.java").toString())
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .startsWith("4 rows; 2 orders unmatched")
                .hasLineCount(5);
        assertThat(java.waitFor()).isZero();
    }
}
