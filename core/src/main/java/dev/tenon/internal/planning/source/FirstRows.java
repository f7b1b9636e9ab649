package dev.tenon.internal.planning.source;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.TextContent;
import dev.tenon.internal.format.TextStreams;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.FieldCount;
import dev.tenon.internal.format.text.RowScanner;
import dev.tenon.internal.format.text.Utf8Check;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.plan.SourceFile;
import dev.tenon.internal.planning.request.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Reads the first rows of a table while the join is planned. Bad rows are passed over, for the scan to report. */
public final class FirstRows implements Fields {
    /** The limits do not depend on the memory, so that neither does the plan. */
    private static final int MAX_ROWS = 100_000;

    private static final int MAX_BYTES = 8 << 20;
    private static final int MAX_FILES = 64;
    private static final int READ_BYTES = 16 << 10;

    private final Source source;
    private final Predicate<Fields> taker;
    private final Inputs inputs;
    private final Resources resources;

    private SourceFile file;
    private Fields stored = new RowBuilder();
    private int rows;
    private long bytes;

    /** @param taker gets a field for each column and then one with the file's name, and says whether it wants more */
    public FirstRows(Source source, Predicate<Fields> taker, Inputs inputs, Resources resources) {
        this.source = source;
        this.taker = taker;
        this.inputs = inputs;
        this.resources = resources;
        file = source.files().get(0);
    }

    /** Returns whether those were all of the table's rows. Other columns than the wanted may be left null. */
    public boolean read(BitSet wantedColumns) {
        List<SourceFile> files = source.files();
        for (int index = 0; index < files.size(); index++) {
            file = files.get(index);
            try {
                boolean whole = index < MAX_FILES
                        && (file.content() instanceof TextContent text
                                ? readText(text)
                                : readRecords((RecordContent) file.content(), wantedColumns));
                if (!whole) {
                    return false;
                }
            } catch (IOException e) {
                throw IoErrors.reading(file.input().name(), e);
            }
        }
        return true;
    }

    private boolean readText(TextContent content) throws IOException {
        if (file.input().sizeBytes() == 0) {
            return true;
        }
        RowScanner scanner = new RowScanner(content.dialect());
        Block text = new Block();
        try (InputStream stream = TextStreams.atData(inputs.peek(file.input()), content)) {
            for (boolean ended = false; !ended; ) {
                int wanted = Math.max(READ_BYTES, text.length());
                int count = stream.readNBytes(text.reserve(wanted), text.length(), wanted);
                text.skip(count);
                bytes += count;
                ended = count < wanted;
                // A CRLF that is cut in two adds only an empty row.
                scanner.reset(text.bytes(), 0, text.length(), ended);
                if (!offerRows(scanner, text, content) || bytes > MAX_BYTES) {
                    return false;
                }
                int unfinished = text.length() - scanner.position();
                System.arraycopy(text.bytes(), scanner.position(), text.bytes(), 0, unfinished);
                text.setLength(unfinished);
            }
        }
        return true;
    }

    private boolean offerRows(RowScanner scanner, Block text, TextContent content) {
        FieldCount kept = content.fieldCount();
        Utf8Check utf8 = new Utf8Check();
        int firstInvalid = utf8.firstInvalid(text.bytes(), 0, text.length());
        for (RowScanner.Found found = scanner.next(); found != RowScanner.Found.NOTHING; found = scanner.next()) {
            if (scanner.rowEnd() > firstInvalid) {
                firstInvalid = utf8.firstInvalid(text.bytes(), scanner.position(), text.length());
            } else if (found == RowScanner.Found.ROW
                    && !scanner.isEmptyRow()
                    && (kept == null || kept.keeps(scanner.count()))
                    && scanner.firstFilledField(content.columns().size()) < 0
                    && !offer(scanner)) {
                return false;
            }
        }
        return true;
    }

    private boolean readRecords(RecordContent content, BitSet wantedColumns) throws IOException {
        BitSet wanted = new BitSet();
        for (int column = 0; column < file.fields().size(); column++) {
            if (wantedColumns.get(column) && file.fields().get(column) >= 0) {
                wanted.set(file.fields().get(column));
            }
        }
        for (int part = 0; part < content.parts().size(); part++) {
            try (RecordReader reader = content.open(file.input(), part, wanted, inputs, resources.libraryBytes())) {
                if (!offerRecords(reader)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean offerRecords(RecordReader reader) throws IOException {
        while (rows < MAX_ROWS) {
            try {
                Fields record = reader.next();
                if (record == null || !offer(record)) {
                    return record == null;
                }
            } catch (BadRowException e) {
                rows++;
            }
        }
        return false;
    }

    private boolean offer(Fields row) {
        inputs.control().check();
        stored = row;
        return taker.test(this) && ++rows < MAX_ROWS;
    }

    @Override
    public int count() {
        return source.columns().size() + 1;
    }

    @Override
    public void read(int column, Value into) {
        int partition = column - file.fields().size();
        if (partition == file.partitionValues().size()) {
            into.set(Value.of(Kind.TEXT, file.input().name()));
        } else if (partition >= 0) {
            into.set(file.partitionValues().get(partition).toValue());
        } else {
            int field = file.fields().get(column);
            if (field >= 0 && field < stored.count()) {
                stored.read(field, into);
            } else {
                into.setEmpty(Kind.NULL);
            }
        }
    }
}
