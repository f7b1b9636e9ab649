package dev.tenon.internal.format.io;

import dev.tenon.Format;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path that is read as {@code FILE#PART}: a worksheet, a member of a zip file, or an array in a JSON document. */
public record PartPath(String file, String part) {
    public static final char MARK = '#';

    /** Every way to read the path so, the longest file first. */
    public static List<PartPath> readingsOf(String path) {
        List<PartPath> readings = new ArrayList<>();
        for (int at = path.lastIndexOf(MARK, path.length() - 2); at > 0; at = path.lastIndexOf(MARK, at - 1)) {
            readings.add(new PartPath(path.substring(0, at), path.substring(at + 1)));
        }
        return readings;
    }

    /**
     * The innermost part, or null if the path is not taken to have one. Tables are named before any is listed, so of a
     * remote path only the spelling counts.
     */
    public static @Nullable PartPath innermostOf(String path) {
        if (path.indexOf(MARK) < 0 || new File(path).exists()) {
            return null;
        }
        for (PartPath reading : readingsOf(path)) {
            if (reading.isNamedForParts()
                    || reading.file.equals(InputFile.STANDARD_INPUT)
                    || (new File(reading.file).exists() && !new File(reading.file).isDirectory())) {
                return reading;
            }
        }
        return null;
    }

    /** The workbook and sheet that an output's path spells, or null. */
    public static @Nullable PartPath ofSheet(String path) {
        for (PartPath reading : readingsOf(path)) {
            if (reading.part.indexOf('/') < 0 && FileNames.formatOf(reading.file) == Format.XLSX) {
                return reading;
            }
        }
        return null;
    }

    public static boolean isZip(String path) {
        return FileNames.contentExtensionOf(path).equals("zip");
    }

    /** Whether the file's extension is that of a kind that has parts. */
    public boolean isNamedForParts() {
        return isZip(file) || isJson() || FileNames.formatOf(file) == Format.XLSX;
    }

    /** What a table is called after: the last key that leads into JSON, and otherwise the part as a file's name. */
    public String name() {
        return isJson() ? part.substring(part.lastIndexOf('.') + 1) : Entry.nameOf(part);
    }

    private boolean isJson() {
        Format format = FileNames.formatOf(file);
        return format == Format.JSON || format == Format.JSONL;
    }
}
