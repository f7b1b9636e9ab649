package dev.tenon.internal.format.io;

import static java.util.Objects.requireNonNull;

import dev.tenon.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** One output while it is written. A file or folder is out of sight until it is published. */
public final class StagedOutput {
    public static final String SUCCESS_FILE = "_SUCCESS";

    private final Destination destination;
    private final Storage storage;
    private @Nullable Commit commit;
    private @Nullable OutputStream device;

    private StagedOutput(Destination destination, Storage storage) {
        this.destination = destination;
        this.storage = storage;
    }

    /** Creates the staging at once, so that a path that cannot be written fails before the join starts. */
    public static StagedOutput begin(Destination destination, Inputs inputs) {
        Storage storage = inputs.storages().of(destination.stream() != null ? "/dev/null" : destination.name());
        StagedOutput output = new StagedOutput(destination, storage);
        if (destination.isStaged()) {
            inputs.control().withCleanUp(() -> output.stage(inputs), Commit::discard);
        }
        return output;
    }

    private Commit stage(Inputs inputs) {
        try {
            String realPath = storage.realPath(destination.name());
            Uploads uploads = storage.uploads(realPath);
            commit = uploads == null
                    ? new RenameCommit(destination, storage, realPath)
                    : new UploadCommit(destination, realPath, uploads, inputs);
            commit.begin();
            return commit;
        } catch (NoSuchFileException e) {
            throw new UsageException(destination.name() + " cannot be written: the folder above it does not exist");
        } catch (IOException e) {
            if (commit != null) {
                commit.discard();
            }
            throw IoErrors.writing(destination.name(), e);
        }
    }

    public Destination destination() {
        return destination;
    }

    public boolean isFolder() {
        return destination.type() == Destination.Type.FOLDER;
    }

    /** For a folder, where an engine may put part files of its own. It is a real path. */
    public String stagingPath() {
        return commit().stagingPath();
    }

    /** Null unless the output is in an object store. There an engine's parts must be uploads that it leaves open. */
    public @Nullable UploadCommit uploadCommit() {
        return commit instanceof UploadCommit uploaded ? uploaded : null;
    }

    /** Opens the file or stream, or the only part file of a folder. The caller closes it. */
    public OutputStream open(String partSuffix) throws IOException {
        OutputStream given = destination.stream();
        if (given != null) {
            return CloseShieldOutputStream.wrap(given);
        }
        if (commit != null) {
            return commit.open("part-00000" + partSuffix);
        }
        if (device == null) {
            device = storage.create(destination.name(), null);
        }
        return device;
    }

    Commit commit() {
        return requireNonNull(commit);
    }
}
