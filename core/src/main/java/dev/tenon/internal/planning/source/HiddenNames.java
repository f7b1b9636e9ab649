package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.io.Entry;
import java.util.List;

/** The names in a folder that are not part of its table. */
final class HiddenNames {
    /** What {@code hdfs dfs -put} calls a file until it is complete. */
    private static final String COPYING = "._COPYING_";

    /** What Hadoop, Hive, Spark, version control and desktops leave beside data. */
    private static final List<String> MARKER_STARTS = List.of(
            "_SUCCESS",
            "_started_",
            "_committed_",
            "_metadata",
            "_common_metadata",
            "_spark_metadata",
            "_temporary",
            "_logs",
            "_impala_insert_staging",
            ".hive-staging",
            ".spark-staging",
            ".tenon-",
            ".DS_Store",
            "._",
            ".git",
            ".~lock.",
            ".ipynb_checkpoints");

    private HiddenNames() {}

    /** As in Spark, {@code _dt=1} is a partition. */
    static boolean isHidden(Entry entry) {
        String name = Entry.nameOf(entry.path());
        boolean isPartition = entry.type() == Entry.Type.FOLDER && name.indexOf('=') > 0;
        return name.startsWith(".") || (name.startsWith("_") && !isPartition) || name.endsWith(COPYING);
    }

    static boolean isAskedFor(Entry hidden, Glob.Segment segment) {
        String name = Entry.nameOf(hidden.path());
        return name.endsWith(COPYING) ? segment.pattern().endsWith(COPYING) : segment.asksFor(name.charAt(0));
    }

    /** Whether the user should hear that it was left out. */
    static boolean mayHoldRows(Entry hidden) {
        String name = Entry.nameOf(hidden.path());
        for (String start : MARKER_STARTS) {
            if (name.startsWith(start)) {
                return false;
            }
        }
        return !name.endsWith(".crc") && (hidden.type() == Entry.Type.FOLDER || hidden.sizeBytes() != 0);
    }
}
