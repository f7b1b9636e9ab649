package dev.tenon.internal.hadoop.fs;

import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** For the local runner's own files. It writes no checksum files, and does not start {@code chmod} for each file. */
public final class PlainLocalFileSystem extends LocalFileSystem {
    public PlainLocalFileSystem() {
        super(new RawLocalFileSystem() {
            @Override
            public void setPermission(Path path, FsPermission permission) {
                // All of them are inside a folder that only this user can enter.
            }
        });
        setWriteChecksum(false);
        setVerifyChecksum(false);
    }
}
