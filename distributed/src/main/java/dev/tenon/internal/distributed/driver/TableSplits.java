package dev.tenon.internal.distributed.driver;

import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowId;
import dev.tenon.internal.exec.scan.BadRow;
import dev.tenon.internal.exec.scan.FileChunks;
import dev.tenon.internal.exec.scan.ScanCounts;
import dev.tenon.internal.exec.scan.Scanning;
import dev.tenon.internal.flow.Lane;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.plan.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The splits of one table. A split in the middle of a text file starts at a guess, which is proven once the split
 * before it, itself proven, has ended with a whole row.
 */
final class TableSplits {
    private static final int WINDOW_BYTES = 16 << 10;
    private static final int SCAN_CHUNK_BYTES = 256 << 10;
    /** A last piece that is smaller than this part of a split stays with the one before. */
    private static final int LEAST_TAIL_SHARE = 8;

    /** How the cuts of a file were found. Each is slower and surer than the one before. */
    private enum Basis {
        GUESSED,
        SCANNED,
        UNCUT
    }

    /** A text file or a part of a record file, and the positions at which it is cut. */
    private static final class Whole {
        final Split split;
        List<Long> cuts = List.of();
        Basis basis = Basis.UNCUT;

        Whole(Split split) {
            this.split = split;
        }
    }

    /** A split ended in the middle of a row, so the job's results are void. */
    static final class WrongGuess extends RuntimeException {
        private static final long serialVersionUID = 1;

        final Scanning.SplitEnd end;

        WrongGuess(Scanning.SplitEnd end) {
            super("a split ended inside a row", null, false, false);
            this.end = end;
        }
    }

    private final Plan plan;
    private final int table;
    private final Inputs inputs;
    private final List<Whole> wholes = new ArrayList<>();
    private final List<Split> splits = new ArrayList<>();
    private final List<Whole> owners = new ArrayList<>();
    private long[] firstLines = new long[0];

    TableSplits(Plan plan, int table, long splitBytes, Inputs inputs) {
        this.plan = plan;
        this.table = table;
        this.inputs = inputs;
        // Only the driver learns the line on which a later split starts.
        boolean readsLineNumbers = plan.tables().get(table).readsLineNumbers();
        for (Split split : Split.allOf(plan.tables().get(table).source())) {
            Whole whole = new Whole(split);
            if (split.file().isSplittableText() && split.end() > splitBytes && !readsLineNumbers) {
                whole.cuts = guessCuts(split, splitBytes);
                whole.basis = Basis.GUESSED;
            }
            wholes.add(whole);
        }
        number();
    }

    /** At multiples of the size, where the file system's blocks start. */
    private List<Long> guessCuts(Split whole, long splitBytes) {
        List<Long> cuts = new ArrayList<>();
        SourceFile file = whole.file();
        try (RandomInput input = inputs.openRandom(file.input())) {
            long cut = whole.start();
            for (long at = splitBytes; at < whole.end() - splitBytes / LEAST_TAIL_SHARE; at += splitBytes) {
                inputs.control().check();
                if (at > cut) {
                    cut = FileChunks.guessRowStart(
                            file, input, at, WINDOW_BYTES, plan.scanRules().guesser());
                    cuts.add(cut);
                }
            }
        } catch (IOException e) {
            throw IoErrors.reading(file.input().name(), e);
        }
        cuts.remove(Long.valueOf(whole.end()));
        return cuts;
    }

    private void number() {
        splits.clear();
        owners.clear();
        for (Whole whole : wholes) {
            for (int piece = 0; piece <= whole.cuts.size(); piece++) {
                long start = piece == 0 ? whole.split.start() : whole.cuts.get(piece - 1);
                long end = piece == whole.cuts.size() ? whole.split.end() : whole.cuts.get(piece);
                splits.add(new Split(splits.size(), whole.split.file(), start, end));
                owners.add(whole);
            }
        }
        firstLines = splits.stream().mapToLong(Split::firstLine).toArray();
    }

    List<Split> splits() {
        return splits;
    }

    /** Takes the ends of the splits in order. */
    void prove(Scanning.SplitEnd end) {
        int next = end.split() + 1;
        if (next == splits.size() || splits.get(next).startsFile()) {
            return;
        }
        if (end.leftoverBytes() > 0) {
            throw new WrongGuess(end);
        }
        firstLines[next] = firstLines[end.split()] + end.lines();
    }

    /** For a row of a split whose start is proven. */
    Place locate(long rowId) {
        int split = RowId.split(rowId);
        return splits.get(split).place(firstLines[split], rowId);
    }

    /** Moves the cut after a proven split back to the start of the row that it was in. Nothing is read. */
    void moveCut(Scanning.SplitEnd end) {
        Split split = splits.get(end.split());
        List<Long> cuts = owners.get(end.split()).cuts;
        long rowStart = split.end() - end.leftoverBytes();
        int index = cuts.indexOf(split.end());
        if (rowStart > split.start()) {
            cuts.set(index, rowStart);
        } else {
            cuts.remove(index);
        }
        number();
    }

    /** Cuts the file of a split again, in a surer way. The numbers of the splits change. */
    void recut(int split) {
        recut(owners.get(split));
        number();
    }

    /** Scans every file that still has guesses. */
    void scanGuessedFiles() {
        wholes.stream().filter(whole -> whole.basis == Basis.GUESSED).forEach(this::recut);
        number();
    }

    private void recut(Whole whole) {
        // After malformed quotes, where a row ends can depend on text beyond even a scanned cut.
        whole.cuts = whole.basis == Basis.GUESSED ? scanCuts(whole) : List.of();
        whole.basis = whole.cuts.isEmpty() ? Basis.UNCUT : Basis.SCANNED;
    }

    /** Moves each cut back to the start of the row that it was in. */
    private List<Long> scanCuts(Whole whole) {
        Split file = whole.split;
        inputs.control().beginPhase("finding the rows of " + file.file().input().name(), file.end());
        ScanRules rules = plan.scanRules();
        // Bad rows are for the job to report.
        Plan lenient = plan.withScanRules(new ScanRules(false, true, rules.maxRowBytes(), rules.guesser()));
        AtomicLong leftover = new AtomicLong();
        Scanning scanning = new Scanning(
                lenient,
                inputs,
                inputs.control(),
                SCAN_CHUNK_BYTES,
                0,
                number -> new ScanCounts(),
                bad -> {},
                end -> leftover.set(end.leftoverBytes()));
        List<Long> cuts = new ArrayList<>();
        long start = file.start();
        for (long guess : whole.cuts) {
            try {
                scanning.feed(table, List.of(new Split(0, file.file(), start, guess)))
                        .drain(List.<Lane>of(block -> {}));
            } catch (BadRow endless) {
                break;
            }
            if (guess - leftover.get() > start) {
                start = guess - leftover.get();
                cuts.add(start);
            }
        }
        return cuts;
    }
}
