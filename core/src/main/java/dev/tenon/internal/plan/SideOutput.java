package dev.tenon.internal.plan;

import dev.tenon.internal.format.OutputFormat;
import java.io.Serializable;

/**
 * A table that a plan writes beside its output.
 *
 * @param name distinct within the plan, and fit to be part of a file's name
 */
public record SideOutput(String name, OutputFormat format) implements Serializable {
    /** The name of the one that takes a table's unmatched rows. */
    public static String ofUnmatched(int table) {
        return "unmatched-" + table;
    }
}
