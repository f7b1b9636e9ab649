package dev.tenon.internal.run;

import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.StagedOutput;
import dev.tenon.internal.run.engine.JobOutput;
import dev.tenon.internal.run.engine.SharedBook;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stages the outputs of one job, and each workbook once however many of them it holds. */
final class OutputStager {
    private final Inputs inputs;
    private final Map<String, SharedBook> books = new HashMap<>();

    OutputStager(Inputs inputs) {
        this.inputs = inputs;
    }

    /** For a side output, or rejected rows. */
    JobOutput stage(Destination destination, OutputFormat format) {
        return stage(destination, format, /* wantsWholeJoin= */ true, null);
    }

    JobOutput stage(
            Destination destination, OutputFormat format, boolean wantsWholeJoin, @Nullable TableWriter writer) {
        Destination.Sheet sheet = destination.sheet();
        if (sheet == null) {
            return new JobOutput(StagedOutput.begin(destination, inputs), format, wantsWholeJoin, writer, null);
        }
        SharedBook book = books.computeIfAbsent(
                destination.name(), name -> new SharedBook(StagedOutput.begin(destination, inputs), sheet.names()));
        return new JobOutput(book.staged(), format, wantsWholeJoin, writer, new SharedBook.Sheet(book, sheet.place()));
    }
}
