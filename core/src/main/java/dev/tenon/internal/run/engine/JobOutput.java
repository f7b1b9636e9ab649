package dev.tenon.internal.run.engine;

import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.format.sink.ClosedPipe;
import dev.tenon.internal.format.sink.TableWriters;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One table that a job writes.
 *
 * @param wantsWholeJoin whether the join must go on if this is a pipe that closes
 * @param writer the caller's own, if the rows go to a program and not to a file
 * @param sheet its place in a workbook, if a path names a sheet of that
 */
public record JobOutput(
        StagedOutput staged,
        OutputFormat format,
        boolean wantsWholeJoin,
        @Nullable TableWriter writer,
        SharedBook.@Nullable Sheet sheet) {
    TableWriter openWriter(FormatProvider.Writing writing) throws IOException {
        if (sheet != null) {
            return sheet.open(format, writing);
        }
        OutputStream stream = staged.open(format.suffix());
        return staged.destination().type() == Destination.Type.TERMINAL
                ? TableWriters.openTerminal(format, stream, writing)
                : TableWriters.open(format, stream, writing);
    }

    ClosedPipe closedPipe() {
        if (staged.destination().isStaged()) {
            return ClosedPipe.FAILS;
        }
        return wantsWholeJoin ? ClosedPipe.DROPS_ROWS : ClosedPipe.ENDS_RUN;
    }

    /** Whether it is a pipe or a program, whose leaving ends the run. */
    public boolean mayEndEarly() {
        return closedPipe() == ClosedPipe.ENDS_RUN;
    }
}
