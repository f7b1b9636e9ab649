package dev.tenon.internal.format.io;

import java.io.Serializable;

/**
 * What tells a file from an earlier or later one at its path.
 *
 * @param identity stays the same while the file is written to, as an inode does; empty if the file system has none
 */
public record FileVersion(String identity, long modifiedNanos) implements Serializable {
    public static final FileVersion UNKNOWN = new FileVersion("", 0);

    boolean isSameFileAs(FileVersion other) {
        return identity.equals(other.identity);
    }
}
