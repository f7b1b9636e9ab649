package dev.tenon.internal.format.io;

import dev.tenon.UsageException;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the parts of tenon that live in other artifacts. Looking is slow, so it is done only when one is needed. */
public final class Plugins {
    private Plugins() {}

    public static <T> T load(Class<T> type, String purpose, String artifact) {
        return load(type, plugin -> true, purpose, artifact);
    }

    public static <T> T load(Class<T> type, Predicate<T> wanted, String purpose, String artifact) {
        T plugin = find(type, wanted);
        if (plugin == null) {
            throw new UsageException(purpose + " needs dev.tenon:" + artifact + " on the class path");
        }
        return plugin;
    }

    static <T> @Nullable T find(Class<T> type, Predicate<T> wanted) {
        for (T plugin : ServiceLoader.load(type, Plugins.class.getClassLoader())) {
            if (wanted.test(plugin)) {
                return plugin;
            }
        }
        return null;
    }
}
