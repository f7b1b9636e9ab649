package dev.tenon.internal.plan;

import dev.tenon.internal.format.OutputFormat;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One table of a join.
 *
 * @param unmatched how its unmatched rows are written, if the user wants them
 */
public record Scan(
        String name,
        Source source,
        RowLayout layout,
        @Nullable Unmatched unmatched) implements Serializable {
    /** The projection sees the row on the side where the join has it. */
    public record Unmatched(Projection projection, OutputFormat format) implements Serializable {}
}
