package dev.tenon.internal.planning.source;

import dev.tenon.UsageException;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses the folders of table formats whose files also hold rows that were deleted or replaced. */
final class LakeTables {
    private LakeTables() {}

    static void refuse(String folder, List<Entry> children, Storage storage) throws IOException {
        for (Entry child : children) {
            String format = formatShownBy(child, storage);
            if (format != null) {
                throw new UsageException((folder.isEmpty() ? "." : folder) + " is a " + format
                        + " table. Its files also hold deleted rows, so tenon would misread it."
                        + " Export it to Parquet or CSV first");
            }
        }
    }

    /** Looks above a folder that may be one partition of such a table, or its data folder. */
    static void refuseAround(String folder, Storage storage) throws IOException {
        String current = storage.realPath(folder.isEmpty() ? "." : folder);
        while (Entry.nameOf(current).contains("=") || Entry.nameOf(current).equals("data")) {
            current = Entry.sibling(current, "");
            if (current.endsWith("://")) {
                // That was the name of a bucket or a host.
                return;
            }
            List<Entry> markers = new ArrayList<>();
            for (String name : List.of("_delta_log", ".hoodie", "metadata")) {
                Entry marker = storage.stat(Entry.child(current, name));
                if (marker != null) {
                    markers.add(marker);
                }
            }
            refuse(current, markers, storage);
        }
    }

    private static @Nullable String formatShownBy(Entry entry, Storage storage) throws IOException {
        String name = Entry.nameOf(entry.path());
        if (entry.type() != Entry.Type.FOLDER) {
            return name.equals("_orc_acid_version") ? "Hive ACID" : null;
        }
        if (name.equals("metadata")) {
            for (Entry child : storage.list(entry.path())) {
                if (child.path().contains(".metadata.json")) {
                    return "Apache Iceberg";
                }
            }
        }
        return switch (name) {
            case "_delta_log" -> "Delta Lake";
            case ".hoodie" -> "Apache Hudi";
            default -> name.matches("(base|(delete_)?delta_\\d{7,})_\\d{7,}(_\\w+)?") ? "Hive ACID" : null;
        };
    }
}
