package dev.tenon.internal.format.io;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the file system of a path. */
public final class Storages {
    private final Storage local;
    private final Map<String, String> settings;
    private final boolean plainPathsAreRemote;
    private @Nullable Storage remote;

    /** If {@code plainPathsAreRemote}, a path with no scheme is on the cluster's default file system. */
    public Storages(Storage local, Map<String, String> settings, boolean plainPathsAreRemote) {
        this.local = local;
        this.settings = settings;
        this.plainPathsAreRemote = plainPathsAreRemote;
    }

    /** Sends every path to one storage, as a task on a cluster does. */
    public static Storages only(Storage storage) {
        Storages storages = new Storages(storage, Map.of(), /* plainPathsAreRemote= */ false);
        storages.remote = storage;
        return storages;
    }

    public synchronized Storage of(String path) {
        if (!hasScheme(path) && (!plainPathsAreRemote || isDescriptor(path) || path.equals("/dev/null"))) {
            return local;
        }
        if (remote == null) {
            remote = Plugins.load(StorageProvider.class, path, "tenon-hadoop").open(settings);
        }
        return remote;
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
