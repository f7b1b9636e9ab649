package dev.tenon.internal.cli;

import dev.tenon.Join;
import java.io.File;

/** What differs between running from the launcher and running under {@code hadoop jar}. */
public interface Host {
    /** The launcher's. */
    Host LOCAL = new Host() {};

    /** Applied before the user's options. */
    default Join defaults(Join join) {
        return join;
    }

    default boolean exists(String path) {
        return new File(path).exists();
    }
}
