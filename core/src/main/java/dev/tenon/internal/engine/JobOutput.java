package dev.tenon.internal.engine;

import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.io.StagedOutput;
import org.jspecify.annotations.Nullable;

/**
 * One table that a job writes.
 *
 * @param limitRows how many rows are wanted, or {@link Long#MAX_VALUE}
 * @param writer the caller's own, if the rows go to a program and not to a file
 */
public record JobOutput(
        StagedOutput staged,
        OutputFormat format,
        long limitRows,
        @Nullable TableWriter writer) {}
