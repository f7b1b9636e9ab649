package dev.tenon.internal.format.io;

import java.util.Map;

/** Supplies the file systems that URIs name. Found by {@link ServiceLoader}, and only when one is used. */
public interface StorageProvider {
    /** Takes the user's {@code -D} settings. The storage reads a path with no scheme on its default file system. */
    Storage open(Map<String, String> settings);
}
