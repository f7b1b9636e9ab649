package dev.tenon.internal.hadoop.fs;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_DEFAULT;
import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.FileVersion;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.Storages;
import dev.tenon.internal.format.io.Uploads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.protocol.HdfsFileStatus;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/**
 * Any of Hadoop's file systems. Files of this machine bypass Hadoop, whose local file system writes checksum files
 * beside them, knows no links and cannot rename over a file in one step.
 */
public final class HadoopStorage implements Storage {
    private static final String LOCAL_SCHEME = "file";
    private static final int HDFS_PORT = 8020;

    private final Configuration configuration;
    private final Storage local = new LocalStorage();

    public HadoopStorage(Configuration configuration) {
        this.configuration = configuration;
    }

    /** The URI of a file of this machine. Like every path here it is literal, with no escapes. */
    public static String uriOf(java.nio.file.Path file) {
        return LOCAL_SCHEME + "://" + file.toAbsolutePath();
    }

    /** Whether a {@link #realPath} is on this machine. */
    public static boolean isLocal(String realPath) {
        return !Storages.hasScheme(realPath) || realPath.startsWith(LOCAL_SCHEME + ":");
    }

    private interface LocalCall<T> {
        T on(String path) throws IOException;
    }

    private interface RemoteCall<T> {
        T on(FileSystem system, Path path) throws IOException;
    }

    private <T> T call(String path, LocalCall<T> ifLocal, RemoteCall<T> ifRemote) throws IOException {
        try {
            Path parsed = new Path(path);
            return isLocal(parsed) ? ifLocal.on(plain(path)) : ifRemote.on(parsed.getFileSystem(configuration), parsed);
        } catch (AccessControlException e) {
            throw (IOException) new AccessDeniedException(path).initCause(e);
        } catch (UnsupportedFileSystemException e) {
            if (path.startsWith("s3:")) {
                throw new UsageException(path + ": Hadoop has no connector for s3://. On a cluster write s3a://, and in"
                        + " a program add dev.tenon:tenon-s3 to the class path");
            }
            throw e;
        } catch (IOException e) {
            // Hadoop wraps this in a failure of the connection, and names only the methods that it tried.
            if (String.valueOf(e.getMessage()).contains("Client cannot authenticate via")) {
                throw new IOException("its cluster asks for Kerberos, and there is no ticket or token. Run kinit");
            }
            throw e;
        } catch (IllegalArgumentException e) {
            // This is how Hadoop reports an unknown host, and a name that its paths cannot hold.
            throw new IOException(e.getMessage(), e);
        } catch (RuntimeException e) {
            if (e.getCause() instanceof ClassNotFoundException missing) {
                throw new UsageException(path + " needs a connector that is not on the class path ("
                        + missing.getMessage() + ")."
                        + (path.startsWith("s3a:") ? " On one machine, write s3:// for s3a://" : ""));
            }
            throw e;
        }
    }

    private boolean isLocal(Path path) {
        String scheme = path.toUri().getScheme();
        return LOCAL_SCHEME.equals(
                scheme != null
                        ? scheme
                        : FileSystem.getDefaultUri(configuration).getScheme());
    }

    private static String plain(String localPath) {
        return new Path(localPath).toUri().getPath();
    }

    @Override
    public @Nullable Entry stat(String path) throws IOException {
        return call(path, plain -> Optional.ofNullable(local.stat(plain)), HadoopStorage::find)
                .map(entry -> entry.withPath(path))
                .orElse(null);
    }

    private static Optional<Entry> find(FileSystem system, Path path) throws IOException {
        try {
            return Optional.of(entryOf(path.toString(), system.getFileStatus(path)));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    private static Entry entryOf(String path, FileStatus status) {
        return status.isDirectory()
                ? new Entry(path, Entry.Type.FOLDER, -1)
                : new Entry(path, Entry.Type.FILE, status.getLen(), versionOf(status));
    }

    private static FileVersion versionOf(FileStatus status) {
        if (status instanceof EtagSource object && object.getEtag() != null) {
            // Its time is left out: a listing gives milliseconds, and a look at one object only seconds.
            return new FileVersion(object.getEtag().replace("\"", ""), 0);
        }
        return new FileVersion(
                status instanceof HdfsFileStatus hdfs ? Long.toString(hdfs.getFileId()) : "",
                TimeUnit.MILLISECONDS.toNanos(status.getModificationTime()));
    }

    @Override
    public boolean writesInPlace(String path) throws IOException {
        return call(path, plain -> true, (system, parsed) -> false);
    }

    @Override
    public @Nullable Uploads uploads(String path) throws IOException {
        return this.<Optional<Uploads>>call(
                        path,
                        plain -> Optional.empty(),
                        (system, parsed) -> ConnectorUploads.suit(system, parsed)
                                ? Optional.of(new ConnectorUploads(system))
                                : Optional.empty())
                .orElse(null);
    }

    @Override
    public boolean link(String existing, String path) throws IOException {
        return call(existing, plain -> local.link(plain, plain(path)), (system, parsed) -> false);
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        return call(
                folder.isEmpty() ? "." : folder,
                plain -> local.list(plain).stream()
                        .map(entry -> entry.withPath(Entry.child(folder, Entry.nameOf(entry.path()))))
                        .toList(),
                (system, parsed) -> Stream.of(system.listStatus(parsed))
                        .map(status ->
                                entryOf(Entry.child(folder, status.getPath().getName()), status))
                        .toList());
    }

    @Override
    public String realPath(String path) throws IOException {
        return call(path, plain -> LOCAL_SCHEME + "://" + local.realPath(plain), HadoopStorage::canonical);
    }

    /** One spelling for a file, whether or not its URI gives the default host and port. */
    private static String canonical(FileSystem system, Path path) {
        URI qualified = system.makeQualified(path).toUri();
        String authority = qualified.getAuthority();
        if (authority != null
                && qualified.getPort() == HDFS_PORT
                && qualified.getScheme().equals("hdfs")) {
            authority = authority.substring(0, authority.lastIndexOf(':'));
        }
        return new Path(qualified.getScheme(), authority, qualified.getPath()).toString();
    }

    @Override
    public boolean isSameFile(String path, String other) throws IOException {
        String real = realPath(path);
        String otherReal = realPath(other);
        return (isLocal(real) && isLocal(otherReal))
                ? local.isSameFile(plain(real), plain(otherReal))
                : real.equals(otherReal);
    }

    @Override
    public InputStream open(String path) throws IOException {
        return call(path, local::open, FileSystem::open);
    }

    @Override
    public RandomInput openRandom(String path) throws IOException {
        return call(path, local::openRandom, (system, parsed) -> new RemoteInput(system.open(parsed)));
    }

    @Override
    public OutputStream create(String path, @Nullable String replacing) throws IOException {
        return call(
                path, plain -> local.create(plain, replacing == null ? null : plain(replacing)), (system, parsed) -> {
                    if (replacing == null) {
                        return createInExistingFolder(system, parsed, FsPermission.getFileDefault());
                    }
                    // Private at first, so that nobody can open it before it has the older file's group.
                    OutputStream stream = createInExistingFolder(system, parsed, new FsPermission("600"));
                    copyAccess(system, replacing, parsed);
                    return stream;
                });
    }

    /** With Hadoop's usual call, a task that outlives its job would bring back the folders that the driver removed. */
    private OutputStream createInExistingFolder(FileSystem system, Path file, FsPermission permission)
            throws IOException {
        try {
            return system.createNonRecursive(
                    file,
                    permission,
                    EnumSet.of(CreateFlag.CREATE),
                    configuration.getInt(IO_FILE_BUFFER_SIZE_KEY, IO_FILE_BUFFER_SIZE_DEFAULT),
                    system.getDefaultReplication(file),
                    system.getDefaultBlockSize(file),
                    null);
        } catch (FileNotFoundException e) {
            throw (IOException) new NoSuchFileException(file.toString()).initCause(e);
        }
    }

    @Override
    public void createFolder(String path, @Nullable String replacing) throws IOException {
        require(
                path,
                "created",
                plain -> local.createFolder(plain, replacing == null ? null : plain(replacing)),
                (system, parsed) ->
                        system.mkdirs(parsed) && (replacing == null || copyAccess(system, replacing, parsed)));
    }

    @Override
    public void copyAccess(String model, String path) throws IOException {
        require(
                path,
                "changed",
                plain -> local.copyAccess(plain(model), plain),
                (system, parsed) -> copyAccess(system, model, parsed));
    }

    private static boolean copyAccess(FileSystem system, String model, Path path) throws IOException {
        FileStatus older = system.getFileStatus(new Path(model));
        int mode = older.getPermission().toShort();
        try {
            if (!older.getGroup().equals(system.getFileStatus(path).getGroup())) {
                system.setOwner(path, null, older.getGroup());
            }
        } catch (AccessControlException notInThatGroup) {
            mode = Storage.withoutGroupRights(mode);
        }
        system.setPermission(path, new FsPermission((short) mode));
        return true;
    }

    @Override
    public void rename(String from, String to) throws IOException {
        require(from, "renamed", plain -> local.rename(plain, plain(to)), (system, parsed) -> {
            FileUtil.rename(system, parsed, new Path(to), Options.Rename.OVERWRITE);
            return true;
        });
    }

    @Override
    public void delete(String path) throws IOException {
        // A clean-up may run in a thread that was interrupted, whose remote calls would all fail.
        boolean interrupted = Thread.interrupted();
        try {
            require(
                    path,
                    "deleted",
                    local::delete,
                    (system, parsed) -> system.delete(parsed, true) || !system.exists(parsed));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private interface LocalChange {
        void on(String path) throws IOException;
    }

    /** Hadoop reports some failures only by returning false. */
    private void require(String path, String verb, LocalChange ifLocal, RemoteCall<Boolean> ifRemote)
            throws IOException {
        LocalCall<Boolean> change = plain -> {
            ifLocal.on(plain);
            return true;
        };
        if (!call(path, change, ifRemote)) {
            throw new IOException(path + " could not be " + verb);
        }
    }
}
