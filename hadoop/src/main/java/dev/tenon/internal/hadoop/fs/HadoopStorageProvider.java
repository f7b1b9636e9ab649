package dev.tenon.internal.hadoop.fs;

import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.StorageProvider;
import java.util.Map;

/** Gives either engine the file systems that Hadoop knows. */
public final class HadoopStorageProvider implements StorageProvider {
    @Override
    public Storage open(Map<String, String> settings) {
        return new HadoopStorage(Configurations.load(settings));
    }
}
