package dev.tenon.internal.jobjar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built jar. The cluster tests run it on YARN. */
class JobJarIT {
    private static final String JAR = System.getProperty("job.jar");

    @TempDir
    Path folder;

    private static List<String> entries() throws IOException {
        try (ZipFile jar = new ZipFile(JAR)) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }

    @Test
    void holdsNoClassThatAClusterCouldShadowUnlessNativeCodeNamesIt() throws IOException {
        assertThat(entries())
                .filteredOn(name -> name.endsWith(".class"))
                .contains("dev/tenon/lib/org/apache/commons/io/IOUtils.class")
                .noneMatch(name -> name.contains("org/apache/hadoop/"))
                .filteredOn(name -> !name.matches("(dev/tenon|com/github/luben|org/xerial/snappy|net/jpountz)/.*"))
                .isEmpty();
    }

    @Test
    void offersServicesOnlyToItself() throws IOException {
        assertThat(entries())
                .filteredOn(name -> name.matches("META-INF/services/.+"))
                .isNotEmpty()
                .allMatch(name -> name.startsWith("META-INF/services/dev.tenon."));
    }

    @Test
    void keepsLicences() throws IOException {
        assertThat(entries())
                .contains("META-INF/LICENSE")
                .anyMatch(name -> name.matches("META-INF/licenses/jackson-core.*/NOTICE"))
                .anyMatch(name -> name.matches("META-INF/licenses/commons-io.*/NOTICE.txt"));
    }

    @Test
    void knowsItsVersion() throws Exception {
        assertThat(hadoopJar("--version")).matches("tenon \\d+\\.\\d+\\S*\n");
    }

    @Test
    void relocatedLibrariesWriteAndReadEveryFormat() throws Exception {
        Files.writeString(folder.resolve("a.csv"), "k,a\n1,x\n2,y\n");
        Files.writeString(folder.resolve("b.csv"), "k,b\n1,007\n");

        hadoopJar("join a.csv b.csv --on k --left --engine local -o c.parquet --unmatched a=d.xlsx"
                + " --unmatched b=e.csv.zst --report report.html");
        hadoopJar("join c.parquet d.xlsx --on k --left --engine local -o f.jsonl.xz --unmatched c=g.csv.snappy");

        assertThat(folder.resolve("report.html")).content().contains("</html>");
        assertThat(hadoopJar("join f.jsonl.xz g.csv.snappy e.csv.zst --on k --left --engine local"
                        + " --select k,f.a_d,g.b --to csv"))
                .isEqualTo("k,a_d,b\n1,,007\n2,y,\n");
    }

    @Test
    void relocatedLibrariesWriteAndReadOrcAndAvro() throws Exception {
        Files.writeString(folder.resolve("a.jsonl"), "{\"k\":1,\"a\":1.50}\n{\"k\":2,\"a\":2.50}\n");
        Files.writeString(folder.resolve("b.csv"), "k,b\n1,1500-06-15\n");

        hadoopJar("join a.jsonl b.csv --on k --left --engine local --type b=date -o c.orc --unmatched a=d.avro");

        assertThat(hadoopJar("join c.orc d.avro --on k --left --engine local --to csv"))
                .isEqualTo("k,a,b,a_d\n1,1.50,1500-06-15,\n2,2.50,,2.50\n");
    }

    /** Runs it as Hadoop's script does, with nothing but Hadoop on the class path. */
    private String hadoopJar(String line) throws Exception {
        String hadoop = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> jar.matches(".*(hadoop-client-|slf4j-|commons-logging).*"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-cp", hadoop, "org.apache.hadoop.util.RunJar", JAR));
        command.addAll(List.of(line.split(" ", -1)));
        Path output = folder.resolve("stdout");
        Path errors = folder.resolve("stderr");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return Files.readString(output);
    }
}
