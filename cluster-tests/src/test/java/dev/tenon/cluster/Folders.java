package dev.tenon.cluster;

import java.nio.file.Path;

/** Where things are on the local disk. */
final class Folders {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout", "")).toAbsolutePath();
    static final Path TARGET = CHECKOUT.resolve("cluster-tests/target");
    /** Emptied before each run, and kept after it for its logs. */
    static final Path RUN = Path.of(System.getProperty("run.folder", ""));

    private Folders() {}
}
