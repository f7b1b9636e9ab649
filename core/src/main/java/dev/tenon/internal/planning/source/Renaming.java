package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.Content;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.header.Names;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.words.Advice;
import java.util.List;

/** Advice that gives a table's columns other names, and leaves its rows as they are read now. */
public final class Renaming {
    private Renaming() {}

    /** The options to add, or if {@code --names} is given already, the one to replace it with. */
    public static String options(List<String> names, Content content, ReadOptions options) {
        Advice advice = options.advice;
        String naming = advice.option("--names", Names.asOption(names));
        if (options.names != null || !takesNamesFromRow(content)) {
            return naming;
        }
        // With --names, the keys no longer lead to the header or the delimiter.
        long skipped = content.skippedRows();
        String delimiter = content instanceof TextContent text ? text.dialect().delimiter() : "";
        return naming + " " + advice.option("--header", "yes")
                + (skipped > options.skipLines ? " " + advice.option("--skip", "" + skipped) : "")
                + (options.delimiter == null && !delimiter.isEmpty()
                        ? " " + advice.option("--delimiter", delimiter)
                        : "");
    }

    /** Parquet and JSON have names, but no header. */
    private static boolean takesNamesFromRow(Content content) {
        for (Setting setting : content.settings()) {
            if (setting.name().equals("header")) {
                return content.named();
            }
        }
        return false;
    }
}
