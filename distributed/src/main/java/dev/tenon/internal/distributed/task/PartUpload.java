package dev.tenon.internal.distributed.task;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.UploadStream;
import dev.tenon.internal.format.io.Uploads;
import dev.tenon.internal.format.io.Uploads.Upload;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.UUID;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An attempt's part in an object store: an upload that it fills and leaves open, for the driver to complete or abort.
 * A ticket tells the driver of it before a byte is sent, so that it is aborted even if the attempt is killed. The file
 * that the attempt lists in its result holds the whole {@link Upload}.
 */
public final class PartUpload implements ChannelWriter.Target {
    public static final String TICKET_SUFFIX = ".begun";

    private final String folder;
    private final IntSupplier number;
    private final String suffix;
    private final Inputs inputs;
    private @Nullable UploadStream stream;

    PartUpload(String folder, IntSupplier number, String suffix, Inputs inputs) {
        this.folder = folder;
        this.number = number;
        this.suffix = suffix;
        this.inputs = inputs;
    }

    @Override
    public OutputStream create(String path) throws IOException {
        // An upload is named when it starts, so no name may be another attempt's, or an older part's.
        String name = String.format(Locale.ROOT, "part-%05d-%s%s", number.getAsInt(), UUID.randomUUID(), suffix);
        Uploads uploads = inputs.storages().of(folder).uploads(folder);
        if (uploads == null) {
            throw new IOException("this task's connector for " + folder + " has no multipart uploads");
        }
        Upload upload = uploads.start(Entry.child(folder, name));
        stream = new UploadStream(uploads, upload, inputs);
        note(upload, path + TICKET_SUFFIX);
        return stream;
    }

    @Override
    public void finish(String path) throws IOException {
        note(requireNonNull(stream).finish(), path);
        stream = null;
    }

    /** Once the driver has taken the folder away this fails, and the attempt aborts its upload itself. */
    private void note(Upload upload, String path) {
        Serialized.write(upload, path, inputs.storages());
    }

    @Override
    public String nameOf(String path) {
        return folder;
    }

    @Override
    public void abandon() {
        if (stream != null) {
            stream.abort();
            stream = null;
        }
    }
}
