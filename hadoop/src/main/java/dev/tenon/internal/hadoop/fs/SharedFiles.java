package dev.tenon.internal.hadoop.fs;

import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** What a driver needs of a cluster's file system beyond {@link HadoopStorage}. */
public final class SharedFiles {
    private static final int MAX_REMOVALS = 20;

    private SharedFiles() {}

    /** Returns its full URI. What tasks leave there is deserialized, so no other user may write to it. */
    public static String createPrivateFolder(String path, Configuration configuration) throws IOException {
        Path folder = new Path(path);
        FileSystem system = folder.getFileSystem(configuration);
        if (!FileSystem.mkdirs(system, folder, new FsPermission("700"))) {
            throw new IOException(path + " could not be created");
        }
        return system.makeQualified(folder).toString();
    }

    /** A walk fails if a task that is about to end adds or deletes a file. */
    public static void remove(String folder, Storages storages) {
        for (int tries = 0; tries < MAX_REMOVALS; tries++) {
            try {
                storages.of(folder).delete(folder);
                return;
            } catch (IOException | UncheckedIOException e) {
                if (!HadoopStorage.isLocal(folder)) {
                    return;
                }
            }
        }
    }

    /** The machines that store the middle of a stretch. */
    public static List<String> hostsOf(String path, long offset, long lengthBytes, Configuration configuration) {
        Path file = new Path(path);
        try {
            BlockLocation[] blocks =
                    file.getFileSystem(configuration).getFileBlockLocations(file, offset + lengthBytes / 2, 1);
            return blocks == null || blocks.length == 0 ? List.of() : List.of(blocks[0].getHosts());
        } catch (IOException e) {
            throw IoErrors.reading(path, e);
        }
    }
}
