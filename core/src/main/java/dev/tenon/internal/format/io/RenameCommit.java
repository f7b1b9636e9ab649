package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Writes a hidden file or folder beside the destination, and renames it. */
final class RenameCommit implements Commit {
    private final Destination destination;
    private final Storage storage;
    private final String finalPath;
    private final String stagingPath;
    private @Nullable OlderOutput kept;
    private boolean isPublished;
    private @Nullable OutputStream stream;

    RenameCommit(Destination destination, Storage storage, String realPath) {
        this.destination = destination;
        this.storage = storage;
        this.finalPath = realPath;
        this.stagingPath = Entry.sibling(
                realPath,
                ".tenon-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private boolean isFolder() {
        return destination.type() == Destination.Type.FOLDER;
    }

    @Override
    public void begin() throws IOException {
        String replacing = storage.stat(finalPath) != null ? finalPath : null;
        if (isFolder()) {
            storage.createFolder(stagingPath, replacing);
        } else {
            stream = storage.create(stagingPath, replacing);
        }
    }

    @Override
    public String stagingPath() {
        return stagingPath;
    }

    @Override
    public OutputStream open(String partName) throws IOException {
        if (stream == null) {
            stream = storage.create(Entry.child(stagingPath, partName), null);
        }
        return stream;
    }

    @Override
    public void publish(boolean isLast) throws IOException {
        if (isFolder()) {
            storage.create(Entry.child(stagingPath, StagedOutput.SUCCESS_FILE), null)
                    .close();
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
            OlderOutput.refuseArrivals(parts, older.keptChildren());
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

    @Override
    public void takeBack() throws IOException {
        if (isPublished && (isFolder() || kept == null)) {
            storage.rename(finalPath, stagingPath);
        }
        if (kept != null) {
            kept.putBack();
        }
    }

    @Override
    public String describeLeftovers() {
        return kept == null
                ? "The new " + destination.name() + " could not be removed"
                : "The older " + destination.name() + " is in " + kept.keptPath();
    }

    /** Also what a killed run kept. If this fails, the next run says where it is. */
    @Override
    public void deleteOlder() {
        IoErrors.closeQuietly(new OlderOutput(storage, finalPath)::delete);
    }

    @Override
    public void discard() {
        IoErrors.closeQuietly(stream);
        IoErrors.closeQuietly(() -> storage.delete(stagingPath));
    }
}
