package dev.tenon.internal.format.compress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Compression;
import dev.tenon.DataException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In a process of its own, since a library is loaded only once. */
class NativeLibraryTest {
    @Test
    void aTemporaryFolderThatCannotTakeItIsNamed(@TempDir Path folder) throws Exception {
        Path unusable = Files.createFile(folder.resolve("file")).resolve("tmp");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + unusable,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectError(Redirect.DISCARD)
                .start();

        assertThat(process.inputReader().lines().toList())
                .hasSize(2)
                .allSatisfy(line -> assertThat(line).contains("cannot be loaded", unusable.toString()));
        assertThat(process.waitFor()).isZero();
    }

    static final class Child {
        public static void main(String[] arguments) {
            for (Compression compression : List.of(Compression.ZSTD, Compression.SNAPPY)) {
                try {
                    new LibraryCodecs().decompress(compression, InputStream.nullInputStream(), 0);
                } catch (DataException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
