package dev.tenon.internal.format.io;

import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** One output while it is written: a hidden file or folder beside its destination, until it is published. */
public final class StagedOutput {
    public static final String SUCCESS_FILE = "_SUCCESS";

    private final Destination destination;
    private final Storage storage;
    private String finalPath = "";
    private String stagingPath = "";
    private boolean replaces;
    private @Nullable OutputStream stream;

    private StagedOutput(Destination destination, Storage storage) {
        this.destination = destination;
        this.storage = storage;
    }

    /** Creates the staging at once, so that a path that cannot be written fails before the join starts. */
    public static StagedOutput begin(Destination destination, Storages storages, Control control) {
        Storage storage = storages.of(destination.type() == Destination.Type.STREAM ? "/dev/null" : destination.name());
        StagedOutput output = new StagedOutput(destination, storage);
        return destination.isStaged() ? control.withCleanUp(output::stage, StagedOutput::discard) : output;
    }

    private StagedOutput stage() {
        try {
            finalPath = storage.realPath(destination.name());
            stagingPath = hiddenSibling();
            replaces = storage.stat(finalPath) != null;
            if (isFolder()) {
                storage.createFolder(stagingPath, replaces ? finalPath : null);
            } else {
                stream = storage.create(stagingPath, replaces ? finalPath : null);
            }
            return this;
        } catch (NoSuchFileException e) {
            throw new UsageException(destination.name() + " cannot be written: the folder above it does not exist");
        } catch (IOException e) {
            discard();
            throw IoErrors.writing(destination.name(), e);
        }
    }

    private String hiddenSibling() {
        return Entry.sibling(
                finalPath,
                ".tenon-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    public Destination destination() {
        return destination;
    }

    public boolean isFolder() {
        return destination.type() == Destination.Type.FOLDER;
    }

    /** For a folder, where an engine may put part files of its own. It is a real path. */
    public String stagingPath() {
        return stagingPath;
    }

    /** Opens the file or stream, or the only part file of a folder. The caller closes it. */
    public OutputStream open(String partSuffix) throws IOException {
        OutputStream given = destination.stream();
        if (given != null) {
            return CloseShieldOutputStream.wrap(given);
        }
        if (stream == null) {
            String path = isFolder() ? Entry.child(stagingPath, "part-00000" + partSuffix) : destination.name();
            stream = storage.create(path, null);
        }
        return stream;
    }

    /** Makes the output appear. Call it inside {@link Control#atomically}. */
    public void publish() {
        try {
            if (isFolder()) {
                publishFolder();
            } else if (destination.isStaged()) {
                storage.rename(stagingPath, finalPath);
            }
        } catch (IOException e) {
            throw IoErrors.writing(destination.name(), e);
        }
    }

    private void publishFolder() throws IOException {
        storage.create(Entry.child(stagingPath, SUCCESS_FILE), null).close();
        if (!replaces) {
            storage.rename(stagingPath, finalPath);
            return;
        }
        String retired = hiddenSibling();
        storage.rename(finalPath, retired);
        try {
            storage.rename(stagingPath, finalPath);
        } catch (IOException e) {
            storage.rename(retired, finalPath);
            throw e;
        }
        // The clean-up deletes whatever this names.
        stagingPath = retired;
    }

    private void discard() {
        IoErrors.closeQuietly(stream);
        IoErrors.closeQuietly(() -> storage.delete(stagingPath));
    }
}
