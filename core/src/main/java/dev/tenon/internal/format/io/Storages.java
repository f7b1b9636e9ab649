package dev.tenon.internal.format.io;

import dev.tenon.UsageException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the file system of a path. */
public final class Storages {
    private final Storage local;
    private final Map<String, String> settings;
    private final boolean plainPathsAreRemote;
    private boolean leavesS3ToHadoop;
    private @Nullable Storage remote;
    private @Nullable Storage s3;

    /** If {@code plainPathsAreRemote}, a path with no scheme is on the cluster's default file system. */
    public Storages(Storage local, Map<String, String> settings, boolean plainPathsAreRemote) {
        this.local = local;
        this.settings = settings;
        this.plainPathsAreRemote = plainPathsAreRemote;
        // A cluster may have a connector of its own for that scheme, as EMR does.
        this.leavesS3ToHadoop = plainPathsAreRemote || settings.containsKey("fs.s3.impl");
    }

    /** Sends every path to one storage, as a task on a cluster does. */
    public static Storages only(Storage storage) {
        Storages storages = new Storages(storage, Map.of(), /* plainPathsAreRemote= */ false);
        storages.remote = storage;
        storages.leavesS3ToHadoop = true;
        return storages;
    }

    public synchronized Storage of(String path) {
        if (!hasScheme(path) && (!plainPathsAreRemote || isDescriptor(path) || path.equals("/dev/null"))) {
            return local;
        }
        if (path.startsWith("s3") && path.matches("(?s)s3[an]?://[^/]*:.*@.*")) {
            throw new UsageException("a path on S3 holds a key and its secret. Take them out of the path, and set"
                    + " AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
        }
        boolean isS3 = path.startsWith("s3:/");
        if (isS3 && s3 == null && !leavesS3ToHadoop) {
            StorageProvider provider = Plugins.find(StorageProvider.class, StorageProvider::isS3);
            s3 = provider == null ? null : provider.open(settings);
            leavesS3ToHadoop = provider == null;
        }
        if (isS3 && s3 != null) {
            return s3;
        }
        if (remote == null) {
            String artifact = isS3 ? "tenon-s3" : "tenon-hadoop";
            remote = Plugins.load(StorageProvider.class, provider -> !provider.isS3(), path, artifact)
                    .open(settings);
        }
        return remote;
    }

    /** Whether only this process has a client for the path, so that a cluster's tasks cannot reach it. */
    public synchronized boolean hasOwnClient(String path) {
        return of(path) == s3;
    }

    public boolean isLocal(String path) {
        return of(path) == local;
    }

    /** Whether a path is a URI. A scheme of one letter is a Windows drive. */
    public static boolean hasScheme(String path) {
        int end = path.indexOf(":/");
        return end > 1 && path.substring(0, end).matches("[A-Za-z][A-Za-z0-9+.-]*");
    }

    /** Whether a path names one of this process's open files, whatever that leads to. */
    public static boolean isDescriptor(String path) {
        return path.startsWith("/dev/std") || path.startsWith("/dev/fd/") || path.startsWith("/proc/self/fd/");
    }
}
