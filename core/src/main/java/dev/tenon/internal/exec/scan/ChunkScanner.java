package dev.tenon.internal.exec.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.text.Dialect;
import dev.tenon.internal.format.text.Lines;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.format.text.StrayQuotes;
import dev.tenon.internal.format.text.Utf8Check;
import dev.tenon.internal.plan.Scan;
import dev.tenon.internal.plan.ScanRules;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scans text into rows, counts and faults, and publishes none of them: its start may be a wrong guess. Lines count from
 * the start of the text. One worker uses it for one split.
 */
final class ChunkScanner implements StrayQuotes.Listener {
    /** What a fault's objects take, roughly, beside its text. */
    private static final int FAULT_BYTES = 400;

    /** A bad row, or if {@code fatal} one that reading cannot go on after. */
    record Fault(int line, String reason, String text, boolean fatal) {}

    final Block rows;
    final List<Fault> faults = new ArrayList<>();
    ScanCounts counts = new ScanCounts();

    private final RowScanner scanner;
    private final RowEncoder encoder;
    private final @Nullable RegularRowEncoder regularEncoder;
    private final Utf8Check utf8 = new Utf8Check();
    private final Value surplus = new Value();
    private final TextContent content;
    private final @Nullable FieldCount fieldCount;
    private final ScanRules rules;
    private final int width;
    private final int maxOutputBytes;

    private byte[] bytes = new byte[0];
    private int limit;
    private int firstInvalid;
    /** Where the last row that may have stray quotes starts. */
    private int suspectStart;

    private int textStart;
    /** The size at which the block is full. Faults lower it. */
    private int roomBytes;

    ChunkScanner(Scan table, SourceFile file, ScanRules rules, int maxOutputBytes, Block rows, boolean defers) {
        this.content = (TextContent) file.content();
        this.scanner = new RowScanner(content.dialect());
        this.encoder = new RowEncoder(table, file);
        this.fieldCount = content.fieldCount();
        this.width = content.columns().size();
        this.rules = rules;
        this.maxOutputBytes = maxOutputBytes;
        this.rows = rows;
        // A line number is known only while its row is scanned.
        boolean takesBatches = fieldCount == null && !table.readsLineNumbers();
        this.regularEncoder = takesBatches ? RegularRowEncoder.of(encoder.layout(), scanner, content, defers) : null;
        scanner.watchQuotes(width, this);
        rows.setDeferredSlots(defers && regularEncoder != null ? regularEncoder.slots() : null);
    }

    /** Says which line of the file the next text starts on, for a layout that shows line numbers. */
    void setFirstLine(long line) {
        encoder.setFirstLine(line);
    }

    void start(byte[] text, int from, int to, boolean endsFile) {
        bytes = text;
        limit = to;
        textStart = from;
        suspectStart = -1;
        scanner.reset(text, from, to, endsFile);
        firstInvalid = utf8.firstInvalid(text, from, to);
    }

    /** Scans on into an emptied block. Returns false if it stopped early, because the block is full or at a fault. */
    boolean scan() {
        rows.clear();
        faults.clear();
        counts = new ScanCounts();
        roomBytes = maxOutputBytes;
        if (regularEncoder != null) {
            regularEncoder.startBlock(bytes);
        }
        while (rows.length() < roomBytes) {
            RowScanner.Found found = regularEncoder == null ? scanner.next() : takeRegularRows(regularEncoder);
            if (found == null) {
                break;
            }
            if (found == RowScanner.Found.ROW && isUsual()) {
                encode();
            } else if (found != RowScanner.Found.NOTHING) {
                takeUnusual(found);
            } else if (leftoverBytes() > rules.maxRowBytes()) {
                refuseEndlessRow();
            } else {
                return true;
            }
        }
        return false;
    }

    private RowScanner.@Nullable Found takeRegularRows(RegularRowEncoder regular) {
        int before = rows.rows();
        // No row that ends by then can be too long.
        int usualEnd = (int) Math.min(firstInvalid, (long) scanner.position() + rules.maxRowBytes());
        RowScanner.Found found = regular.takeRows(usualEnd, roomBytes, rows);
        counts.rows += rows.rows() - before;
        return found;
    }

    private boolean isUsual() {
        return scanner.count() == width
                && scanner.rowEnd() <= firstInvalid
                && scanner.rowEnd() - scanner.rowStart() <= rules.maxRowBytes()
                && fieldCount == null
                && !scanner.isEmptyRow();
    }

    private boolean encode() {
        try {
            if (!encoder.append(scanner, scanner.rowLine(), rows)) {
                counts.filtered++;
            }
            counts.rows++;
            return true;
        } catch (BadRowException e) {
            fault(e.reason());
            return false;
        }
    }

    private void takeUnusual(RowScanner.Found found) {
        int fields = scanner.count();
        if (scanner.rowEnd() - scanner.rowStart() > rules.maxRowBytes()) {
            stop(RowScanner.tooLong(rules.maxRowBytes()));
        } else if (scanner.rowEnd() > firstInvalid) {
            fault(content.dialect().advice().invalidBytes(content.encoding()));
        } else if (found == RowScanner.Found.MALFORMED) {
            fault(scanner.fault());
        } else if (scanner.isEmptyRow() || (fieldCount != null && !fieldCount.keeps(fields))) {
            counts.skipped++;
        } else if (fields >= width) {
            takeUnlessTooWide();
        } else if (rules.strict()) {
            fault(widthFault() + ". Without --strict it is padded with nulls");
        } else if (encode()) {
            counts.padded++;
            if (hasBackslashAtLineEnd()) {
                doubt(Doubt.Cause.ESCAPED_LINE_END);
            }
        }
    }

    @Override
    public void suspectRow() {
        suspectStart = scanner.rowStart();
        doubt(Doubt.Cause.STRAY_QUOTES);
    }

    private boolean hasBackslashAtLineEnd() {
        int start = scanner.rowStart();
        return content.dialect().escape() == Dialect.NONE
                && (bytes[scanner.rowEnd() - 1] == '\\' || (start - 2 >= textStart && bytes[start - 2] == '\\'));
    }

    private void doubt(Doubt.Cause cause) {
        if (counts.firstDoubt == null) {
            int start = scanner.rowStart();
            int end = Lines.endOf(bytes, start, Math.min(scanner.rowEnd(), start + FAULT_BYTES));
            counts.firstDoubt =
                    new Doubt(cause, scanner.rowLine(), "", 0, new String(bytes, start, end - start, UTF_8));
        }
    }

    private void takeUnlessTooWide() {
        for (int field = scanner.firstFilledField(width); field >= 0; field = scanner.firstFilledField(field + 1)) {
            scanner.read(field, surplus);
            if (!surplus.isNull() && surplus.length() > 0) {
                fault(widthFault() + "; field " + (field + 1) + " is " + Words.quoted(surplus.text()) + ". "
                        + remedyForWidth());
                return;
            }
        }
        encode();
    }

    private String remedyForWidth() {
        Dialect dialect = content.dialect();
        if (suspectStart == scanner.rowStart()) {
            return "Two quotes in it enclose what look like whole rows. If quotes are ordinary text in this table, add "
                    + dialect.advice().option("--quote", "none");
        }
        if (dialect.escape() == Dialect.NONE && scanner.rowText().contains("\\" + dialect.delimiter())) {
            return "If a backslash escapes the delimiter, add "
                    + dialect.advice().option("--escape", "\\");
        }
        if (bytes[scanner.rowStart()] == '#' && dialect.comment() == Dialect.NONE) {
            return "If every line that starts with # is a comment, add "
                    + dialect.advice().option("--comment", "#");
        }
        return "Put quotes round a value that holds the delimiter, or set such rows aside with --rejects";
    }

    private String widthFault() {
        return "the row has " + Words.count(scanner.count(), "field") + " and the table "
                + Words.count(width, "column");
    }

    /** Only a quote that is never closed lets a row run past a line end, so reading can go on at the next line. */
    private void refuseEndlessRow() {
        String reason = RowScanner.tooLong(rules.maxRowBytes());
        if (scanner.skipLine() && scanner.rowEnd() - scanner.rowStart() <= rules.maxRowBytes()) {
            fault(reason + ". A quote on this line may never be closed; if quotes are ordinary text, add "
                    + content.dialect().advice().option("--quote", "none"));
        } else {
            stop(reason);
        }
    }

    private void fault(String reason) {
        // In transcoded text an invalid byte only marks the place, and is not the file's own.
        String text = scanner.rowEnd() > firstInvalid && content.isUtf8()
                ? Utf8Check.showingInvalid(bytes, scanner.rowStart(), scanner.rowEnd())
                : scanner.rowText();
        faults.add(new Fault(scanner.rowLine(), reason, text, /* fatal= */ false));
        counts.rejected++;
        roomBytes = rules.rejects() ? Math.max(0, roomBytes - FAULT_BYTES - text.length()) : 0;
        if (firstInvalid < scanner.position()) {
            firstInvalid = utf8.firstInvalid(bytes, scanner.position(), limit);
        }
    }

    private void stop(String reason) {
        faults.add(new Fault(scanner.rowLine(), reason, "", /* fatal= */ true));
        roomBytes = 0;
    }

    int linesRead() {
        return scanner.linesRead();
    }

    /** After a scan to the end: the length of the unfinished row that ends the text. */
    int leftoverBytes() {
        return limit - scanner.position();
    }

    /** Lets go of the text, which may be very large. */
    void release() {
        if (bytes.length > RegularSlots.LONG_ROW_BYTES) {
            encoder.release();
        }
        start(new byte[Bytes.SLACK], 0, 0, /* endsFile= */ true);
        if (regularEncoder != null) {
            regularEncoder.startBlock(bytes);
        }
    }
}
