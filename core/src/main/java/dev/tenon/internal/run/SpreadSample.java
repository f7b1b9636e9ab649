package dev.tenon.internal.run;

import dev.tenon.internal.accounting.keys.TableRows;
import dev.tenon.internal.exec.scan.FileChunks;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.flow.StopEarly;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/** Reads rows from places all through a table where it can be read so, and else from its start. */
final class SpreadSample {
    private static final int STRETCHES = 256;
    private static final int STRETCH_BYTES = 32 << 10;

    /** A huge file that is read the wrong way must not be read to its end. */
    private static final int MOST_BAD_ROWS = 100_000;

    private SpreadSample() {}

    /** Goes on until the lane throws {@link StopEarly}, or a few megabytes of a large text file are read. */
    static TableRows.Sampled read(Plan plan, int table, Inputs inputs, Control control, Lane lane) {
        Source source = plan.tables().get(table).source();
        SideReader reader = new SideReader(plan, inputs, control);
        AtomicLong rows = new AtomicLong();
        AtomicLong badRows = new AtomicLong();
        Lane counter = block -> {
            rows.addAndGet(block.rows());
            lane.accept(block);
        };
        List<Split> whole = Split.allOf(source);
        boolean isWhole = false;
        if (source.storedBytes() > STRETCHES * STRETCH_BYTES / 2
                && source.files().stream().allMatch(SourceFile::isSplittableText)) {
            // A stretch may start inside a quoted field, and what then looks like a bad row is passed over.
            reader.read(table, stretches(whole, source.storedBytes(), plan.scanRules(), inputs), counter);
        }
        // No stretch has a row if each row is longer than one.
        if (rows.get() == 0) {
            isWhole = reader.read(table, whole, List.of(counter), SideReader.CHUNK_BYTES, bad -> {
                if (badRows.incrementAndGet() > MOST_BAD_ROWS) {
                    throw new StopEarly();
                }
            });
        }
        return new TableRows.Sampled(
                isWhole ? 1 : rateRead(source, control.progress().doneBytes(), rows.get()), badRows.get());
    }

    private static double rateRead(Source source, long doneBytes, long rows) {
        long knownRows = 0;
        for (SourceFile file : source.files()) {
            knownRows += file.content() instanceof RecordContent records ? records.knownRows() : 0;
        }
        double rate = knownRows > 0
                ? (double) rows / knownRows
                : source.storedBytes() < 0 ? Double.NaN : (double) Math.max(1, doneBytes) / source.storedBytes();
        return Math.min(Math.nextDown(1.0), rate);
    }

    /** In a shuffled order, so that stopping early still leaves them spread. */
    private static List<Split> stretches(List<Split> whole, long totalBytes, ScanRules rules, Inputs inputs) {
        List<Split> stretches = new ArrayList<>();
        long stride = Math.max(STRETCH_BYTES, totalBytes / STRETCHES);
        long position = 0;
        for (Split split : whole) {
            position += split.start();
            if (position < split.end()) {
                try (RandomInput input = inputs.openRandom(split.file().input())) {
                    for (; position < split.end(); position += stride) {
                        long start = FileChunks.guessRowStart(
                                split.file(), input, position, STRETCH_BYTES / 8, rules.guesser());
                        stretches.add(new Split(0, split.file(), start, Math.min(split.end(), start + STRETCH_BYTES)));
                    }
                } catch (IOException e) {
                    throw IoErrors.reading(split.file().input().name(), e);
                }
            }
            position -= split.end();
        }
        Collections.shuffle(stretches, new Random(stretches.size()));
        return stretches;
    }
}
