package dev.tenon.internal.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file system. Paths are taken literally. Every method may be called from several threads. */
public interface Storage {
    /** Returns null if nothing is there. */
    @Nullable
    Entry stat(String path) throws IOException;

    /** The entries of a folder, in any order. Their paths start with the folder's as it was given. */
    List<Entry> list(String folder) throws IOException;

    /** An absolute path without links, of something that need not exist yet. */
    String realPath(String path) throws IOException;

    /** Whether two existing paths are one file, through hard links too. */
    boolean isSameFile(String path, String other) throws IOException;

    InputStream open(String path) throws IOException;

    RandomInput openRandom(String path) throws IOException;

    /** Opens a file so that every read names the version that was listed, or returns null if reads cannot. */
    default @Nullable RandomInput openVersion(InputFile file) throws IOException {
        return null;
    }

    /** How outputs are committed in an object store, which cannot rename. Null where they are renamed. */
    default @Nullable Uploads uploads(String path) throws IOException {
        return null;
    }

    /**
     * Creates a new file, or opens a stream.
     *
     * @param replacing an existing file whose group and permissions the new one takes
     */
    OutputStream create(String path, @Nullable String replacing) throws IOException;

    /** Creates a folder, with the group and permissions of {@code replacing} if that is given. */
    void createFolder(String path, @Nullable String replacing) throws IOException;

    /** Gives a path the group and permissions of {@code model}. If it cannot have that group, no other gains a right. */
    void copyAccess(String model, String path) throws IOException;

    /** False where a file can only be added to, or replaced whole. */
    default boolean writesInPlace(String path) throws IOException {
        return true;
    }

    /** Gives a file a second name, or returns false if the file system cannot. */
    default boolean link(String existing, String path) throws IOException {
        return false;
    }

    /** Renames in one step, over an existing file. */
    void rename(String from, String to) throws IOException;

    /** Deletes a file, or a folder with all that is in it. A missing path is no error. */
    void delete(String path) throws IOException;

    /** A Unix mode for a file whose group changes: its group, and all others, may do only what both might before. */
    static int withoutGroupRights(int mode) {
        int common = mode & (mode >> 3) & 07;
        return (mode & 01700) | (common << 3) | common;
    }
}
