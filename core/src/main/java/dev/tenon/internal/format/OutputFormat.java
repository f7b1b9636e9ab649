package dev.tenon.internal.format;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.io.FileNames;
import dev.tenon.internal.format.io.FileTypes;
import dev.tenon.internal.format.text.TextStyle;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one output is written.
 *
 * @param columns their names are distinct and not empty
 * @param style for the formats that tenon spells itself
 * @param rendered whether blocks arrive as finished lines, and not as rows with a slot for each column
 * @param compression of the whole file, or for Parquet, ORC and Avro of its pieces; null leaves it to the format
 * @param encoding the name of a charset, for formats that are text
 */
public record OutputFormat(
        Format format,
        List<Column> columns,
        boolean header,
        TextStyle style,
        boolean rendered,
        @Nullable Compression compression,
        String encoding,
        boolean byteOrderMark)
        implements Serializable {
    public static boolean isDelimited(Format format) {
        return format == Format.CSV || format == Format.TSV || format == Format.HIVE;
    }

    public static boolean isForLakes(Format format) {
        return format == Format.PARQUET || format == Format.ORC || format == Format.AVRO;
    }

    public static boolean isJson(Format format) {
        return format == Format.JSON || format == Format.JSONL;
    }

    /** False for the formats that look after their own compression and encoding. */
    public boolean isText() {
        return FileTypes.of(format).isText();
    }

    public OutputFormat withColumns(List<Column> others) {
        return new OutputFormat(format, others, header, style, rendered, compression, encoding, byteOrderMark);
    }

    /** Whether a column's type is found from all its values, so that one writer must see them all. A workbook's columns have no type. */
    public boolean findsTypes() {
        for (Column column : columns) {
            if (format != Format.XLSX && column.display().typing().isAuto()) {
                return true;
            }
        }
        return false;
    }

    /** The extensions of a part file. */
    public String suffix() {
        return FileTypes.of(format).suffix() + (isText() && compression != null ? FileNames.suffixOf(compression) : "");
    }
}
