package dev.tenon.internal.run.engine;

import dev.tenon.Compression;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.sink.TableSink;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.SideOutput;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.planning.request.Resources;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plan with the things of this process that it runs on.
 *
 * @param sides the plan's side outputs, by name
 */
public record Job(
        Plan plan,
        Resources resources,
        Inputs inputs,
        Control control,
        JobOutput output,
        Map<String, JobOutput> sides,
        @Nullable JobOutput rejects) {
    /** How the joins in this process divide their memory. */
    public static Sizing sizing(Plan plan, Resources resources) {
        Sizing forced = resources.seams.sizing;
        if (forced != null) {
            return forced;
        }
        long libraryBytes =
                resources.libraryBytes() * ((readsByLibrary(plan) ? 1 : 0) + (writesByLibrary(plan) ? 1 : 0));
        return Sizing.of(
                resources.bufferBytes - libraryBytes,
                resources.threads,
                plan.operators().size());
    }

    private static boolean readsByLibrary(Plan plan) {
        for (Scan table : plan.tables()) {
            SourceFile first = table.source().files().get(0);
            if (first.content() instanceof RecordContent || first.input().isPacked()) {
                return true;
            }
        }
        return false;
    }

    private static boolean writesByLibrary(Plan plan) {
        boolean any = needsLibrary(plan.output());
        for (SideOutput side : plan.sideOutputs()) {
            any |= needsLibrary(side.format());
        }
        return any;
    }

    private static boolean needsLibrary(OutputFormat format) {
        return !format.isText() || (format.compression() != null && format.compression() != Compression.NONE);
    }

    /** Opens an output as one file or stream, or as a folder's only part file. The caller finishes and closes it. */
    public TableSink openSink(JobOutput target) {
        Sizing sizing = sizing(plan, resources);
        int outputs = 1 + sides.size();
        FormatProvider.Writing writing =
                new FormatProvider.Writing(sizing.workers(), resources.libraryBytes() / outputs, inputs::newTempFile);
        String name = target.staged().destination().name();
        try {
            TableWriter given = target.writer();
            TableWriter writer = given != null ? given : target.openWriter(writing);
            long queueBytes = readsByLibrary(plan)
                    ? sizing.rowGroupQueueBytes(
                            resources.libraryBytes(), plan.output().isText())
                    : sizing.queueBytes();
            return new TableSink(name, writer, target.closedPipe(), queueBytes / outputs, control);
        } catch (IOException e) {
            throw IoErrors.writing(name, e);
        }
    }
}
