package dev.tenon.bench;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** The generated inputs, which later runs reuse, and this run's scratch folder. A file appears only when whole. */
final class DataFolder implements AutoCloseable {
    private final Path folder;
    private final Path scratch;
    private final double scale;

    DataFolder(Path root, double scale) throws IOException {
        this.folder = Files.createDirectories(scale == 1 ? root : root.resolve("scale-" + scale))
                .toAbsolutePath();
        this.scratch = Files.createTempDirectory(folder, "run-");
        this.scale = scale;
    }

    double scale() {
        return scale;
    }

    Path path(Table table) {
        return folder.resolve(table.fileName());
    }

    /** Where one command runs and leaves its output, logs and temporary files. */
    Path workFolder() {
        return scratch.resolve("work");
    }

    void emptyWorkFolder() throws IOException {
        PathUtils.deleteDirectory(Files.createDirectories(workFolder()));
        Files.createDirectory(workFolder());
    }

    List<String> columns(Table table) throws IOException {
        try (BufferedReader reader = Files.newBufferedReader(path(table))) {
            return List.of(reader.readLine().split(Pattern.quote(String.valueOf(table.delimiter())), -1));
        }
    }

    /** The megabytes that the disk lacks for the inputs, an output and a spill, each of about the inputs' size. */
    long megabytesLacking(Workload workload) throws IOException {
        double needed = workload.tables().stream()
                .mapToDouble(table -> table.megabytes() * scale * (Files.exists(path(table)) ? 3 : 4))
                .sum();
        return Math.max(0, (long) needed - Files.getFileStore(folder).getUsableSpace() / 1_000_000);
    }

    void makeInputs(Workload workload) {
        workload.tables().parallelStream().forEach(this::make);
    }

    Path make(Table table) {
        return makeOnce(table.fileName(), file -> table.maker().write(file, this));
    }

    void readIntoPageCache(Workload workload) throws IOException {
        for (Table table : workload.tables()) {
            for (Path file : files(path(table))) {
                try (InputStream in = Files.newInputStream(file)) {
                    in.transferTo(OutputStream.nullOutputStream());
                }
            }
        }
    }

    /** The file itself, or the files of a folder that are neither hidden nor empty. */
    static List<Path> files(Path path) {
        File[] parts = path.toFile()
                .listFiles(file -> file.length() > 0 && !file.getName().matches("[._].*"));
        return parts == null
                ? List.of(path)
                : Stream.of(parts).map(File::toPath).sorted().toList();
    }

    /** The digest of the right answer. It is kept, so a tool that runs alone is checked too, and cheaply. */
    RowDigest expectedDigest(Workload workload, RowDigest.Strictness strictness) throws IOException {
        Gson gson = new Gson();
        Path saved = makeOnce(workload.name() + (strictness.spelling() ? ".exact.json" : ".numeric.json"), file -> {
            RowDigest answer = RowDigest.ofQuery(
                    options -> DuckDb.query(workload, this, Typing.INTEGER_KEYS, options), strictness);
            Files.writeString(file, gson.toJson(answer));
        });
        return gson.fromJson(Files.readString(saved), RowDigest.class);
    }

    private interface FileMaker {
        void write(Path file) throws IOException;
    }

    private Path makeOnce(String fileName, FileMaker maker) {
        Path file = folder.resolve(fileName);
        if (!Files.exists(file)) {
            System.err.println("making " + file);
            try {
                maker.write(scratch.resolve(fileName));
                Files.move(scratch.resolve(fileName), file, ATOMIC_MOVE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return file;
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(scratch);
    }
}
