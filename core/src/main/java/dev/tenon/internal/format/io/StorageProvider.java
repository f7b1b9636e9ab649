package dev.tenon.internal.format.io;

import java.util.Map;

/** Supplies the file systems that URIs name. Found by {@link ServiceLoader}, and only when one is used. */
public interface StorageProvider {
    /** Whether it is for {@code s3://} alone. If not, it is for every scheme. */
    default boolean isS3() {
        return false;
    }

    /** Takes the user's {@code -D} settings. The storage reads a path with no scheme on its default file system. */
    Storage open(Map<String, String> settings);
}
