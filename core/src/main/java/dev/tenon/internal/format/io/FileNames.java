package dev.tenon.internal.format.io;

import dev.tenon.Compression;
import dev.tenon.Format;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a file's extensions say about it, in any letter case. */
public final class FileNames {
    private FileNames() {}

    public static Compression compressionOf(String path) {
        FileType type = FileTypes.withExtension(extensionOf(Entry.nameOf(path)));
        return type == null ? Compression.NONE : type.compression();
    }

    public static String suffixOf(Compression compression) {
        return compression == Compression.NONE ? "" : FileTypes.of(compression).suffix();
    }

    /** Null if the extension, under any compression's, names no format. */
    public static @Nullable Format formatOf(String path) {
        FileType type = FileTypes.withExtension(contentExtensionOf(path));
        return type == null ? null : type.format();
    }

    /** {@code csv} for {@code sales.CSV.gz}; empty if there is none. */
    public static String contentExtensionOf(String path) {
        String name = Entry.nameOf(path);
        return extensionOf(compressionOf(name) == Compression.NONE ? name : name.substring(0, name.lastIndexOf('.')));
    }

    private static String extensionOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
