package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.DataException;
import dev.tenon.internal.flow.Control;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Opens the input files of one run. A pipe can be looked into any number of times, and then read once. */
public final class Inputs {
    private final Storages storages;
    private final Path tempFolder;
    private final long decoderMemoryBytes;
    private final Control control;
    private final ArrayPool arrays;
    private final Map<String, Pipe> pipes = new HashMap<>();
    private final Map<String, InputFile> copies = new HashMap<>();

    public Inputs(Storages storages, Path tempFolder, long decoderMemoryBytes, Control control) {
        this.storages = storages;
        this.tempFolder = tempFolder;
        this.decoderMemoryBytes = decoderMemoryBytes;
        this.control = control;
        this.arrays = new ArrayPool(decoderMemoryBytes / 4);
    }

    /** The same files, but for pipes, with their progress and clean-ups kept apart. */
    public Inputs withControl(Control other) {
        return new Inputs(storages, tempFolder, decoderMemoryBytes, other);
    }

    public Storages storages() {
        return storages;
    }

    public ArrayPool arrays() {
        return arrays;
    }

    public Control control() {
        return control;
    }

    /** Makes a pipe of a caller's stream, which stays theirs to close. */
    public synchronized InputFile given(String name, InputStream stream) {
        String path = InputFile.GIVEN + pipes.size();
        pipes.put(path, new Pipe(stream));
        return new InputFile(name, path, -1, FileNames.compressionOf(name));
    }

    /** The start of the content, decompressed. What is read of a pipe is kept in memory. */
    public InputStream peek(InputFile file) throws IOException {
        return decompress(file, file.isPipe() ? pipe(file).peek() : unzip(file));
    }

    /** The whole content, decompressed. The stored bytes that it reads count as progress. */
    public InputStream open(InputFile file) throws IOException {
        Archives.Member member = file.member();
        double storedShare = member == null ? 1 : (double) file.sizeBytes() / Math.max(1, member.sizeBytes());
        return decompress(file, new ProgressStream(unzip(file), storedShare, control));
    }

    private InputStream unzip(InputFile file) throws IOException {
        Archives.Member member = file.member();
        return member == null ? openStored(file) : Archives.load().open(file, member, this);
    }

    /** Opens a file that {@link InputFile#isSeekable}. */
    public RandomInput openRandom(InputFile file) throws IOException {
        Storage storage = storages.of(file.path());
        RandomInput version = storage.openVersion(file);
        return version != null ? version : ifNotReplaced(file, storage.openRandom(file.path()));
    }

    /** The bytes as they are stored, not decompressed. */
    public InputStream openStored(InputFile file) throws IOException {
        if (file.isPipe()) {
            return pipe(file).take();
        }
        Storage storage = storages.of(file.path());
        RandomInput version = storage.openVersion(file);
        return version != null
                ? new RewindableStream(version, file.sizeBytes(), version)
                : new ListedBytes(ifNotReplaced(file, storage.open(file.path())), file.sizeBytes());
    }

    /** A file is opened several times, and each time must be the one that was listed. */
    private <T extends Closeable> T ifNotReplaced(InputFile file, T opened) throws IOException {
        if (file.version().identity().isEmpty()) {
            return opened;
        }
        try {
            Entry now = storages.of(file.path()).stat(file.path());
            if (now == null || !now.version().isSameFileAs(file.version())) {
                throw InputWatch.changed(file, "replaced", null);
            }
            return opened;
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(opened);
            throw e;
        }
    }

    /** The same file if it can be read more than once, or else a private temporary copy. */
    public InputFile rereadable(InputFile file) {
        return file.isPipe() ? seekable(file) : file;
    }

    /** The same file if it is seekable, or else a private temporary copy of its decompressed content. */
    public synchronized InputFile seekable(InputFile file) {
        if (file.isSeekable()) {
            return file;
        }
        Archives.Member member = file.member();
        String key = member == null ? file.path() : file.path() + '\0' + member.name();
        InputFile known = copies.get(key);
        if (known != null) {
            return known.named(file.name());
        }
        Path copy = newTempFile();
        control.beginPhase("copying " + file.name(), file.sizeBytes());
        try (InputStream content = open(file);
                OutputStream target = Files.newOutputStream(copy, StandardOpenOption.WRITE)) {
            long sizeBytes = content.transferTo(target);
            String path = storages.isLocal(copy.toString()) ? copy.toString() : "file://" + copy;
            InputFile copied = new InputFile(file.name(), path, sizeBytes, Compression.NONE);
            copies.put(key, copied);
            return copied;
        } catch (IOException e) {
            throw new DataException(
                    file.name(), 0, "cannot be copied to " + tempFolder + ": " + IoErrors.reasonOf(e), e);
        }
    }

    /** For a run that starts again, after its clean-ups have deleted them. */
    public synchronized void forgetCopies() {
        copies.clear();
    }

    /** An empty file that only this user can read, and that is deleted when the run ends. */
    public Path newTempFile() {
        return control.withCleanUp(
                () -> {
                    try {
                        return Files.createTempFile(tempFolder, ".tenon-", ".tmp")
                                .toAbsolutePath();
                    } catch (IOException e) {
                        throw IoErrors.writing(tempFolder.toString(), e);
                    }
                },
                file -> FileUtils.deleteQuietly(file.toFile()));
    }

    public ScratchFile newScratchFile() throws IOException {
        return ScratchFile.create(tempFolder);
    }

    private InputStream decompress(InputFile file, InputStream stored) throws IOException {
        if (file.compression() == Compression.NONE) {
            return stored;
        }
        try {
            return Codecs.load(file.compression()).decompress(file.compression(), stored, decoderMemoryBytes);
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(stored);
            throw e;
        }
    }

    private synchronized Pipe pipe(InputFile file) throws IOException {
        Pipe pipe = pipes.get(file.path());
        if (pipe == null) {
            InputStream source = file.path().equals(InputFile.STANDARD_INPUT)
                    ? CloseShieldInputStream.wrap(System.in)
                    : storages.of(file.path()).open(file.path());
            pipe = new Pipe(control.withCleanUp(() -> source, IoErrors::closeQuietly));
            pipes.put(file.path(), pipe);
        }
        return pipe;
    }
}
