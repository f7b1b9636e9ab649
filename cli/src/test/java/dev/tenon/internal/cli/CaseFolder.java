package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The files of one case. A name that ends in {@code .gz} is compressed. */
record CaseFolder(Path root) {
    void write(String name, byte[] bytes) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        try (OutputStream stored = Files.newOutputStream(file);
                OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
            out.write(bytes);
        }
    }

    void pipe(String name, byte[] bytes) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", root.resolve(name).toString())
                        .start()
                        .waitFor())
                .isZero();
        Thread writer = new Thread(() -> {
            try {
                write(name, bytes);
            } catch (IOException readerHasGone) {
                // The case asserts what the reader made of it.
            }
        });
        writer.setDaemon(true);
        writer.start();
    }

    /** A file, or the parts of a finished folder one after another. */
    byte[] read(String name) throws IOException {
        Path path = root.resolve(name);
        if (!Files.isDirectory(path)) {
            try (InputStream stored = Files.newInputStream(path)) {
                return (name.endsWith(".gz") ? new GZIPInputStream(stored) : stored).readAllBytes();
            }
        }
        assertThat(path.resolve("_SUCCESS")).exists();
        ByteArrayOutputStream parts = new ByteArrayOutputStream();
        try (Stream<Path> children = Files.list(path)) {
            for (Path child : children.sorted().toList()) {
                if (child.getFileName().toString().startsWith("part-")) {
                    parts.writeBytes(read(child.toString()));
                }
            }
        }
        return parts.toByteArray();
    }
}
