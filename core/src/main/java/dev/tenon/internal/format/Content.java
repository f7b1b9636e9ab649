package dev.tenon.internal.format;

import dev.tenon.Hint;
import dev.tenon.internal.data.type.Column;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the planner learned of one file, so that a task need guess nothing. */
public sealed interface Content extends Serializable permits TextContent, RecordContent {
    List<Column> columns();

    /** Whether the columns have names, from the file or from the user. */
    boolean named();

    /** Titles and other lines that were passed over above the data. */
    long skippedRows();

    /** How the file is read, for {@code --explain} and the summary. */
    List<Setting> settings();

    /** The number format that this field's cells share, for a {@link Display}; or null. */
    default @Nullable Serializable numberFormat(int field) {
        return null;
    }

    /** What the user should know if this field is part of a key, or null. */
    default @Nullable Hint hintForKey(int field, String table) {
        return null;
    }
}
