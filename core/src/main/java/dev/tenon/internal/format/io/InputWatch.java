package dev.tenon.internal.format.io;

import dev.tenon.DataException;
import dev.tenon.internal.words.Words;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Notices an input that changes during a run, whose rows could be a mix of two versions. A file may grow. */
public final class InputWatch {
    private static final int PROBE_BYTES = 4 << 10;
    private static final int MOST_PROBES_OF_FILE = 64;

    /** Shared among the files, as each probe may cost a seek. */
    private static final int PROBES_OF_RUN = 1024;

    private final Storages storages;
    private final List<InputFile> files = new ArrayList<>();
    private final long[] fingerprints;
    private final byte[] probe = new byte[PROBE_BYTES];

    /** Call it before anything is read. */
    public InputWatch(List<InputFile> listed, Storages storages) {
        this.storages = storages;
        for (InputFile file : listed) {
            if (file.sizeBytes() > 0) {
                files.add(file);
            }
        }
        fingerprints = new long[files.size()];
        for (int index = 0; index < fingerprints.length; index++) {
            try {
                fingerprints[index] = fingerprint(files.get(index));
            } catch (EOFException e) {
                throw changed(files.get(index), "cut short", e);
            } catch (IOException e) {
                throw IoErrors.reading(files.get(index).name(), e);
            }
        }
    }

    /**
     * Throws if a file has changed, and tells {@code notices} of those that grew.
     *
     * @param readHere whether only this process read them. It has then made sure at each opening that the file was
     *     the listed one, so one that was replaced or removed later did no harm.
     */
    public void requireUnchanged(boolean readHere, Consumer<String> notices) {
        for (int index = 0; index < files.size(); index++) {
            InputFile file = files.get(index);
            try {
                String change = changeOf(index, readHere, notices);
                if (change != null) {
                    throw changed(file, change, null);
                }
            } catch (IOException e) {
                throw IoErrors.reading(file.name(), e);
            }
        }
    }

    /** A file that changes under a reader looks damaged in many ways. Returns the change if there is one, else the failure. */
    public RuntimeException explain(RuntimeException failure) {
        for (int index = 0; index < files.size(); index++) {
            try {
                String change = changeOf(index, /* readHere= */ false, notice -> {});
                if (change != null) {
                    return changed(files.get(index), change, failure);
                }
            } catch (IOException e) {
                return failure;
            }
        }
        return failure;
    }

    private @Nullable String changeOf(int index, boolean readHere, Consumer<String> notices) throws IOException {
        InputFile file = files.get(index);
        Storage storage = storages.of(file.path());
        boolean hasIdentity = !file.version().identity().isEmpty();
        if (readHere && hasIdentity && storage.uploads(file.path()) != null) {
            // An object can only be replaced, and asking after each would take a request.
            return null;
        }
        Entry now = storage.stat(file.path());
        if (now == null || !now.version().isSameFileAs(file.version())) {
            return readHere && hasIdentity ? null : now == null ? "removed" : "replaced";
        }
        if (now.sizeBytes() < file.sizeBytes()) {
            return "cut short or rewritten";
        }
        boolean grew = now.sizeBytes() > file.sizeBytes();
        boolean wasWritten = now.version().modifiedNanos() != file.version().modifiedNanos();
        boolean isRewritten = storage.writesInPlace(file.path())
                ? (wasWritten && !grew) || fingerprint(file) != fingerprints[index]
                : !hasIdentity && (wasWritten || grew);
        if (grew && !isRewritten) {
            notices.accept(file.name() + " grew during the run. Only its first " + Words.count(file.sizeBytes(), "byte")
                    + " were read");
        }
        return isRewritten ? "rewritten" : null;
    }

    /**
     * Size and time cannot tell a file that was added to from one that was rewritten longer. This can, from pieces
     * that lie evenly from its start to its listed end.
     */
    private long fingerprint(InputFile file) throws IOException {
        Storage storage = storages.of(file.path());
        if (!storage.writesInPlace(file.path())) {
            return 0;
        }
        int length = (int) Math.min(PROBE_BYTES, file.sizeBytes());
        long lastStart = file.sizeBytes() - length;
        int mostProbes = Math.max(2, Math.min(MOST_PROBES_OF_FILE, PROBES_OF_RUN / files.size()));
        long gaps = Math.min(mostProbes - 1, (lastStart + PROBE_BYTES - 1) / PROBE_BYTES);
        CRC32 checksum = new CRC32();
        try (RandomInput input = storage.openRandom(file.path())) {
            for (int gap = 0; gap <= gaps; gap++) {
                input.readFully(lastStart * gap / Math.max(1, gaps), probe, 0, length);
                checksum.update(probe, 0, length);
            }
        }
        return checksum.getValue();
    }

    static DataException changed(InputFile file, String how, @Nullable Throwable cause) {
        return new DataException(
                file.name(),
                0,
                "the file changed during the run: it was " + how + ". Run again when nothing is writing it",
                cause);
    }
}
