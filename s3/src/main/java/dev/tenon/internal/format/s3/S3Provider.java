package dev.tenon.internal.format.s3;

import dev.tenon.internal.format.io.Storage;
import dev.tenon.internal.format.io.StorageProvider;
import java.util.Map;

/** Gives this process {@code s3://}. Its settings are AWS's own, and not Hadoop's. */
public final class S3Provider implements StorageProvider {
    @Override
    public boolean isS3() {
        return true;
    }

    @Override
    public Storage open(Map<String, String> settings) {
        return S3Storage.withUsersSettings();
    }
}
