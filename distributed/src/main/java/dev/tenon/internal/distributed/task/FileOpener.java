package dev.tenon.internal.distributed.task;

import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.io.InputStream;

/** Opens a file by the driver's path for it, wherever it lies here. */
public interface FileOpener {
    InputStream open(String path) throws IOException;

    static FileOpener of(Storages storages) {
        return path -> storages.of(path).open(path);
    }
}
