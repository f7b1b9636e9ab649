package dev.tenon.internal.format.io;

import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** This machine's file system. */
public final class LocalStorage implements Storage {
    private static final int MAX_LINKS = 40;

    @Override
    public @Nullable Entry stat(String path) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(Path.of(path), BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                return new Entry(path, Entry.Type.FOLDER, -1);
            }
            return attributes.isRegularFile()
                    ? new Entry(path, Entry.Type.FILE, attributes.size(), versionOf(attributes))
                    : new Entry(path, Entry.Type.STREAM, -1);
        } catch (AccessDeniedException e) {
            throw e;
        } catch (FileSystemException | InvalidPathException e) {
            // Also a name that is too long, or a file where the path needs a folder.
            return null;
        }
    }

    private static FileVersion versionOf(BasicFileAttributes attributes) {
        Object key = attributes.fileKey();
        return new FileVersion(
                key == null ? "" : key.toString(), attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
    }

    @Override
    public List<Entry> list(String folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(Path.of(folder))) {
            for (Path child : children) {
                String path = Entry.child(folder, child.getFileName().toString());
                Entry entry = stat(path);
                // A broken link is listed, so that reading it fails and no rows go missing in silence.
                entries.add(entry == null ? new Entry(path, Entry.Type.FILE, 1) : entry);
            }
        }
        return entries;
    }

    @Override
    public String realPath(String path) throws IOException {
        Path current = Path.of(path).toAbsolutePath();
        for (int link = 0; link < MAX_LINKS && !Files.exists(current) && Files.isSymbolicLink(current); link++) {
            current = current.resolveSibling(Files.readSymbolicLink(current));
        }
        Path parent = current.getParent();
        return Files.exists(current) || parent == null
                ? current.toRealPath().toString()
                : Path.of(realPath(parent.toString()))
                        .resolve(current.getFileName())
                        .toString();
    }

    @Override
    public boolean isSameFile(String path, String other) throws IOException {
        return Files.isSameFile(Path.of(path), Path.of(other));
    }

    @Override
    public InputStream open(String path) throws IOException {
        return new FileInputStream(path);
    }

    @Override
    public RandomInput openRandom(String path) throws IOException {
        FileChannel channel = FileChannel.open(Path.of(path));
        return ChannelIo.asFile(channel);
    }

    @Override
    public OutputStream create(String path, @Nullable String replacing) throws IOException {
        Path file = Path.of(path);
        if (Files.exists(file)) {
            // Appending, so that /dev/stdout does not truncate the file that it is redirected to.
            return ChannelIo.asStream(FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND));
        }
        if (replacing != null && !Files.isWritable(Path.of(replacing))) {
            throw new AccessDeniedException(replacing);
        }
        Set<StandardOpenOption> asNew = Set.of(StandardOpenOption.WRITE, StandardOpenOption.CREATE_NEW);
        if (replacing == null || !isUnix(file)) {
            return ChannelIo.asStream(FileChannel.open(file, asNew));
        }
        // Private at first, so that nobody can open it before it has the older file's group.
        FileChannel channel = FileChannel.open(
                file, asNew, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        try {
            copyAccess(replacing, path);
        } catch (IOException e) {
            IoErrors.closeQuietly(channel);
            throw e;
        }
        return ChannelIo.asStream(channel);
    }

    @Override
    public void createFolder(String path, @Nullable String replacing) throws IOException {
        Files.createDirectory(Path.of(path));
        if (replacing != null) {
            copyAccess(replacing, path);
        }
    }

    @Override
    public void copyAccess(String model, String path) throws IOException {
        Path target = Path.of(path);
        if (isUnix(target)) {
            Map<String, Object> older = Files.readAttributes(Path.of(model), "unix:mode,gid,uid");
            // With the bits by which a folder hands on its group, but never those that let a program run as its owner.
            int mode = (int) requireNonNull(older.get("mode")) & (Files.isDirectory(target) ? 03777 : 0777);
            boolean keepsGroup = trySet(target, "unix:gid", requireNonNull(older.get("gid")));
            Files.setAttribute(target, "unix:mode", keepsGroup ? mode : Storage.withoutGroupRights(mode));
            trySet(target, "unix:uid", requireNonNull(older.get("uid")));
        }
    }

    /** Only root may give a file away, or to a group that its owner is not in. */
    private static boolean trySet(Path path, String attribute, Object value) throws IOException {
        try {
            if (!value.equals(Files.getAttribute(path, attribute))) {
                Files.setAttribute(path, attribute, value);
            }
            return true;
        } catch (FileSystemException e) {
            return false;
        }
    }

    private static boolean isUnix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    @Override
    public boolean link(String existing, String path) throws IOException {
        try {
            Files.createLink(Path.of(path), Path.of(existing));
            return true;
        } catch (FileSystemException e) {
            return false;
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        Files.move(Path.of(from), Path.of(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(String path) throws IOException {
        if (Files.isDirectory(Path.of(path), LinkOption.NOFOLLOW_LINKS)) {
            for (Entry child : list(path)) {
                delete(child.path());
            }
        }
        Files.deleteIfExists(Path.of(path));
    }
}
