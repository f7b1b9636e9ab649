package dev.tenon.internal.distributed.driver;

import dev.tenon.DataException;
import dev.tenon.internal.distributed.task.PartFolder;
import dev.tenon.internal.distributed.task.PartUpload;
import dev.tenon.internal.distributed.task.Serialized;
import dev.tenon.internal.distributed.task.TaskFile;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Requests;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.io.UploadCommit;
import dev.tenon.internal.format.io.Uploads.Upload;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The uploads that tasks begin for one folder in an object store. Those that are not published are aborted. */
final class UploadedParts {
    private final UploadCommit commit;
    private final String tickets;
    private final Storages storages;
    private final Set<String> adoptedTickets = ConcurrentHashMap.newKeySet();

    UploadedParts(UploadCommit commit, String tickets, Storages storages) {
        this.commit = commit;
        this.tickets = tickets;
        this.storages = storages;
    }

    PartFolder open() throws IOException {
        storages.of(tickets).createFolder(tickets, null);
        return new PartFolder(commit.stagingPath(), tickets);
    }

    /** Takes the files of the attempts that count. Each is read only at its turn, as it grows with its part. */
    void adopt(List<TaskFile> parts) {
        for (TaskFile part : parts) {
            adoptedTickets.add(Entry.nameOf(part.path()) + PartUpload.TICKET_SUFFIX);
            commit.adopt(() -> read(part.path()));
        }
    }

    private Upload read(String path) throws IOException {
        try {
            return Serialized.read(Upload.class, path, storages);
        } catch (DataException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** A clean-up, which must run while the cluster's folder is still there. */
    void abortTheRest() {
        // In a thread of its own, since this one may have been interrupted.
        IoErrors.closeQuietly(() -> Requests.forEach(List.of(tickets), this::abortAllIn));
    }

    private void abortAllIn(String folder) throws IOException {
        Storage storage = storages.of(folder);
        String closed = folder;
        if (storage.uploads(folder) == null) {
            // A task that outlives its job can then add no ticket.
            closed = folder + "-closed";
            storage.rename(folder, closed);
        }
        List<String> open = storage.list(closed).stream()
                .map(Entry::path)
                .filter(path -> path.endsWith(PartUpload.TICKET_SUFFIX))
                .filter(path -> !commit.isPublished() || !adoptedTickets.contains(Entry.nameOf(path)))
                .toList();
        // Most failures mean that the attempt has aborted it already.
        Requests.forEach(open, ticket -> IoErrors.closeQuietly(() -> abort(read(ticket))));
    }

    private void abort(Upload upload) throws IOException {
        Objects.requireNonNull(storages.of(upload.path()).uploads(upload.path()))
                .abort(upload);
    }
}
