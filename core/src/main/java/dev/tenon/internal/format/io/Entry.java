package dev.tenon.internal.format.io;

import java.io.File;

/**
 * What a path names.
 *
 * @param sizeBytes the size of a regular file, else -1
 */
public record Entry(String path, Type type, long sizeBytes, FileVersion version) {

    public Entry(String path, Type type, long sizeBytes) {
        this(path, type, sizeBytes, FileVersion.UNKNOWN);
    }

    public Entry withPath(String other) {
        return new Entry(other, type, sizeBytes, version);
    }

    /** Links are followed. */
    public enum Type {
        FILE,
        FOLDER,
        /** A pipe or a device: it is read or written once, from start to end. */
        STREAM
    }

    /** The last element of a path. */
    public static String nameOf(String path) {
        String trimmed = withoutLastSlash(path);
        return trimmed.substring(lastSeparator(trimmed) + 1);
    }

    /** The path of {@code name} in the same folder as {@code path}. */
    public static String sibling(String path, String name) {
        return path.substring(0, lastSeparator(withoutLastSlash(path)) + 1) + name;
    }

    public static String child(String folder, String name) {
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Whether one real path is the other, or lies below it. */
    public static boolean isWithin(String path, String folder) {
        return path.startsWith(folder)
                && (path.length() == folder.length()
                        || folder.endsWith("/")
                        || lastSeparator(path.substring(0, folder.length() + 1)) == folder.length());
    }

    private static String withoutLastSlash(String path) {
        int end = path.length();
        while (end > 1 && path.charAt(end - 1) == '/') {
            end--;
        }
        return path.substring(0, end);
    }

    private static int lastSeparator(String path) {
        return Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar));
    }
}
