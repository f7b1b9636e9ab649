package dev.tenon.internal.format.s3;

import dev.tenon.Compression;
import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.RewindableStream;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Uploads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.utils.Md5Utils;

/** S3, or a store that speaks its protocol. Outputs go through {@link #uploads}. */
final class S3Storage implements Storage {
    private static final long MOST_CACHE_BYTES = 128 << 20;
    private static final int HEAP_SHARE = 16;

    private final Connection connection;
    private final Folders folders;
    private final PageCache cache;

    S3Storage(Connection connection, long cacheBytes) {
        this.connection = connection;
        this.folders = new Folders(connection);
        this.cache = new PageCache(cacheBytes);
    }

    static Storage withUsersSettings() {
        return new S3Storage(
                new Connection(DefaultCredentialsProvider.builder().build(), Connection.PATIENCE),
                Math.min(MOST_CACHE_BYTES, Runtime.getRuntime().maxMemory() / HEAP_SHARE));
    }

    @Override
    public @Nullable Entry stat(String path) throws IOException {
        try {
            return folders.stat(path);
        } catch (Refusal e) {
            if (e.code.equals("NoSuchBucket")) {
                throw new UsageException(
                        path + ": there is no bucket " + Address.of(path).bucket());
            }
            throw e;
        }
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        return folders.list(folder);
    }

    @Override
    public String realPath(String path) {
        Address address = Address.of(path);
        // In "a//", the folder with no name is not the folder "a".
        return "s3://" + address.bucket() + "/" + address.key().replaceFirst("(?<=[^/])/\\z", "");
    }

    @Override
    public boolean isSameFile(String path, String other) {
        return realPath(path).equals(realPath(other));
    }

    @Override
    public InputStream open(String path) throws IOException {
        InputFile file = current(path);
        RandomInput input = openVersion(file);
        return new RewindableStream(input, file.sizeBytes(), input);
    }

    @Override
    public RandomInput openRandom(String path) throws IOException {
        return openVersion(current(path));
    }

    private InputFile current(String path) throws IOException {
        Entry entry = stat(path);
        if (entry == null || entry.type() != Entry.Type.FILE) {
            throw new NoSuchFileException(path);
        }
        return new InputFile(path, path, entry.sizeBytes(), Compression.NONE, entry.version());
    }

    @Override
    public RandomInput openVersion(InputFile file) {
        return new ObjectReader(
                new ListedObject(
                        connection, Address.of(file.path()), file.version().identity(), file.sizeBytes()),
                cache);
    }

    @Override
    public Uploads uploads(String path) {
        return new S3Uploads(connection);
    }

    /** Only for small files, such as {@code _SUCCESS}: it is sent from memory when it is closed. */
    @Override
    public OutputStream create(String path, @Nullable String replacing) {
        Address address = Address.of(path);
        return new ByteArrayOutputStream() {
            @Override
            public void close() throws IOException {
                byte[] content = toByteArray();
                connection.call(s3 -> s3.putObject(
                        request -> request.bucket(address.bucket())
                                .key(address.key())
                                .contentMD5(Md5Utils.md5AsBase64(content)),
                        RequestBody.fromBytes(content)));
            }
        };
    }

    @Override
    public void createFolder(String path, @Nullable String replacing) {
        // A folder is there as soon as a key is in it.
    }

    @Override
    public void copyAccess(String model, String path) {
        // Access follows from the bucket's policy.
    }

    @Override
    public boolean writesInPlace(String path) {
        return false;
    }

    @Override
    public void rename(String from, String to) throws IOException {
        throw new IOException("S3 cannot rename");
    }

    /** Deletes one object. Keys that merely start with its name are other objects. */
    @Override
    public void delete(String path) throws IOException {
        Address address = Address.of(path);
        connection.call(s3 ->
                s3.deleteObject(request -> request.bucket(address.bucket()).key(address.key())));
    }
}
