package dev.tenon.internal.format.io;

import dev.tenon.internal.format.io.Uploads.Upload;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Commits in an object store. Each file is written once, under its own name, as an upload that is completed only when
 * the output is published. A folder has no {@code _SUCCESS} from its first change until its last.
 */
public final class UploadCommit implements Commit {
    private final Destination destination;
    private final String path;
    private final Storage storage;
    private final Uploads uploads;
    private final Inputs inputs;
    private final List<IOSupplier<Upload>> ready = new ArrayList<>();

    /** The names of the objects that may have appeared, and of those that surely have. */
    private final Set<String> attempted = ConcurrentHashMap.newKeySet();

    private final Set<String> completed = ConcurrentHashMap.newKeySet();
    private @Nullable UploadStream stream;
    private List<Entry> older = List.of();
    private boolean hasChangedFolder;
    private boolean hasDeletedOlder;
    private volatile boolean isPublished;
    private boolean isDiscarded;

    UploadCommit(Destination destination, String realPath, Uploads uploads, Inputs inputs) {
        this.destination = destination;
        this.path = realPath;
        this.storage = inputs.storages().of(realPath);
        this.uploads = uploads;
        this.inputs = inputs;
    }

    private boolean isFolder() {
        return destination.type() == Destination.Type.FOLDER;
    }

    @Override
    public void begin() throws IOException {
        if (!isFolder()) {
            open("");
        }
    }

    @Override
    public String stagingPath() {
        return path;
    }

    @Override
    public synchronized OutputStream open(String partName) throws IOException {
        if (isDiscarded) {
            throw new IOException("the upload was aborted");
        }
        if (stream == null) {
            stream = new UploadStream(uploads, uploads.start(pathOf(partName)), inputs);
        }
        return stream;
    }

    private String pathOf(String name) {
        return isFolder() ? Entry.child(path, name) : path;
    }

    /** Adds a part of the folder that a task has sent. The caller aborts it, unless the output {@link #isPublished}. */
    public void adopt(IOSupplier<Upload> part) {
        ready.add(part);
    }

    public boolean isPublished() {
        return isPublished;
    }

    @Override
    public void prepare() throws IOException {
        if (stream != null) {
            Upload own = stream.finish();
            ready.add(() -> own);
        }
    }

    @Override
    public void publish(boolean isLast) throws IOException {
        older = present();
        if (isFolder()) {
            OlderOutput.refuseArrivals(Objects.requireNonNullElse(destination.olderParts(), List.of()), older);
            if (hadSuccess()) {
                storage.delete(pathOf(StagedOutput.SUCCESS_FILE));
            }
            hasChangedFolder = true;
        }
        Requests.forEach(ready, part -> {
            Upload upload = part.get();
            attempted.add(Entry.nameOf(upload.path()));
            uploads.complete(upload);
            completed.add(Entry.nameOf(upload.path()));
        });
        if (isFolder()) {
            List<String> stale = namesOf(older).stream()
                    .filter(name -> !completed.contains(name) && !name.equals(StagedOutput.SUCCESS_FILE))
                    .toList();
            hasDeletedOlder = !stale.isEmpty();
            Requests.forEach(stale, name -> storage.delete(pathOf(name)));
            markSuccess();
        }
        isPublished = true;
    }

    /** The file, or what the folder holds. */
    private List<Entry> present() throws IOException {
        Entry found = storage.stat(isFolder() ? Entry.child(path, "") : path);
        if (found == null || (found.type() == Entry.Type.FOLDER) != isFolder()) {
            return List.of();
        }
        return isFolder() ? storage.list(path) : List.of(found);
    }

    private static List<String> namesOf(List<Entry> entries) {
        return entries.stream().map(entry -> Entry.nameOf(entry.path())).toList();
    }

    private boolean hadSuccess() {
        return namesOf(older).contains(StagedOutput.SUCCESS_FILE);
    }

    private void markSuccess() throws IOException {
        storage.create(pathOf(StagedOutput.SUCCESS_FILE), null).close();
    }

    @Override
    public void takeBack() throws IOException {
        if (hasDeletedOlder || hasReplacedOlder()) {
            throw new IOException("the older output is gone");
        }
        // A request can take effect though its answer is lost. But a file might also be another writer's by now.
        List<String> added = new ArrayList<>(isFolder() ? attempted : completed);
        added.removeAll(Set.copyOf(namesOf(older)));
        if (hasChangedFolder && !hadSuccess()) {
            storage.delete(pathOf(StagedOutput.SUCCESS_FILE));
        }
        Requests.forEach(added, name -> storage.delete(pathOf(name)));
        if (hasChangedFolder && hadSuccess()) {
            markSuccess();
        }
    }

    private boolean hasReplacedOlder() throws IOException {
        for (Entry entry : older) {
            String name = Entry.nameOf(entry.path());
            if (completed.contains(name)) {
                return true;
            }
            if (attempted.contains(name)) {
                Entry now = storage.stat(entry.path());
                if (now == null || !now.version().isSameFileAs(entry.version())) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public String describeLeftovers() {
        if (isPublished) {
            return "The new " + destination.name() + " is in place, and could not be taken back";
        }
        return isFolder()
                ? destination.name() + " may hold old and new parts, and has no " + StagedOutput.SUCCESS_FILE
                        + ". Run again with --overwrite"
                : destination.name() + " is whole, but may be the new one";
    }

    @Override
    public synchronized void discard() {
        isDiscarded = true;
        if (stream != null && !isPublished) {
            stream.abort();
        }
    }
}
