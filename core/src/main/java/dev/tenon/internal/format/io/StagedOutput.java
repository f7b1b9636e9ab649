package dev.tenon.internal.format.io;

import dev.tenon.UsageException;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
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
    private @Nullable OlderOutput kept;
    private boolean isPublished;
    private @Nullable OutputStream stream;

    private StagedOutput(Destination destination, Storage storage) {
        this.destination = destination;
        this.storage = storage;
    }

    /** Creates the staging at once, so that a path that cannot be written fails before the join starts. */
    public static StagedOutput begin(Destination destination, Storages storages, Control control) {
        Storage storage = storages.of(destination.stream() != null ? "/dev/null" : destination.name());
        StagedOutput output = new StagedOutput(destination, storage);
        return destination.isStaged() ? control.withCleanUp(output::stage, StagedOutput::discard) : output;
    }

    private StagedOutput stage() {
        try {
            finalPath = storage.realPath(destination.name());
            stagingPath = Entry.sibling(
                    finalPath,
                    ".tenon-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            boolean replaces = storage.stat(finalPath) != null;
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

    /** Makes the output appear. Unless it is the last of its run to do so, it can be taken back. */
    void publish(boolean isLast) throws IOException {
        if (isFolder()) {
            storage.create(Entry.child(stagingPath, SUCCESS_FILE), null).close();
            setOlderFolderAside();
        } else if (!isLast) {
            keepOlder(Entry.Type.FILE);
        }
        storage.rename(stagingPath, finalPath);
        isPublished = true;
    }

    /** It is compared once it is aside, where nothing more can arrive by its path. */
    private void setOlderFolderAside() throws IOException {
        List<Entry> parts = destination.olderParts();
        if (parts == null) {
            Entry found = storage.stat(finalPath);
            if (found != null
                    && (found.type() != Entry.Type.FOLDER
                            || !storage.list(finalPath).isEmpty())) {
                throw new IOException("something else made it during the run, so it is left as it is");
            }
            return;
        }
        OlderOutput older = keepOlder(Entry.Type.FOLDER);
        if (older != null) {
            String arrival = older.arrivalSince(parts);
            if (arrival != null) {
                throw new IOException(
                        Words.quoted(arrival) + " was put there during the run, so the folder is left as it is");
            }
            copyAccessOfParts(older);
        }
    }

    private void copyAccessOfParts(OlderOutput older) throws IOException {
        for (Entry model : storage.list(older.keptPath())) {
            if (Entry.nameOf(model.path()).startsWith("part-")) {
                for (Entry part : storage.list(stagingPath)) {
                    storage.copyAccess(model.path(), part.path());
                }
                return;
            }
        }
    }

    private @Nullable OlderOutput keepOlder(Entry.Type type) throws IOException {
        Entry found = storage.stat(finalPath);
        if (found != null && found.type() == type) {
            OlderOutput older = new OlderOutput(storage, finalPath);
            older.keep(type);
            kept = older;
        }
        return kept;
    }

    /** Undoes as much of {@link #publish} as was done. */
    void takeBack() throws IOException {
        if (isPublished && (isFolder() || kept == null)) {
            storage.rename(finalPath, stagingPath);
        }
        if (kept != null) {
            kept.putBack();
        }
    }

    /** For when {@link #takeBack} has failed. */
    String describeLeftovers() {
        return kept == null
                ? "The new " + destination.name() + " could not be removed"
                : "The older " + destination.name() + " is in " + kept.keptPath();
    }

    /** Also what a killed run kept. If this fails, the next run says where it is. */
    void deleteOlder() {
        IoErrors.closeQuietly(new OlderOutput(storage, finalPath)::delete);
    }

    private void discard() {
        IoErrors.closeQuietly(stream);
        IoErrors.closeQuietly(() -> storage.delete(stagingPath));
    }
}
