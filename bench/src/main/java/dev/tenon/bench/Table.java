package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * An input file and the way to make it.
 *
 * @param megabytes its size at scale 1, by which disk space is judged beforehand
 * @param integerKeys the join columns that a peer may read as integers without changing their spelling
 */
record Table(String fileName, int megabytes, List<String> integerKeys, Maker maker) {
    interface Maker {
        void write(Path file, DataFolder data) throws IOException;
    }

    /** The name that a query uses. */
    String name() {
        return fileName.substring(0, fileName.indexOf('.'));
    }

    static char delimiterOf(String fileName) {
        return fileName.endsWith(".psv") ? '|' : ',';
    }

    char delimiter() {
        return delimiterOf(fileName);
    }
}
