package dev.tenon.internal.format.orc;

import dev.tenon.TenonException;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.typed.Finisher;
import dev.tenon.internal.format.typed.SpelledBatches;
import dev.tenon.internal.format.typed.SpelledColumn;
import dev.tenon.internal.format.typed.StoredValue;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.BufferChunk;
import org.apache.orc.impl.OrcTail;
import org.apache.orc.impl.ReaderImpl;
import org.apache.orc.impl.TypeUtils;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;

/** Reads the wanted columns of one stripe. */
final class StripeReader extends SpelledBatches {
    private static final int MOST_BATCH_ROWS = 1024;

    private final OrcContent content;
    private final OrcContent.Stripe stripe;
    private final BitSet wanted;
    private final InputFile file;
    private final RandomInput input;
    private final long memoryBytes;

    /** Those whose values may be bad or long. */
    private final List<SpelledColumn> spelledAhead = new ArrayList<>();

    private final Opened opened;
    private long rowsRead;

    private record Opened(org.apache.orc.RecordReader rows, VectorizedRowBatch batch) {}

    StripeReader(
            OrcContent content,
            OrcContent.Stripe stripe,
            BitSet wanted,
            InputFile file,
            RandomInput input,
            long memoryBytes) {
        super(content.columns().size(), batchRowsOf(content, wanted, memoryBytes / 2), stripe.rowsBefore());
        this.content = content;
        this.stripe = stripe;
        this.wanted = wanted;
        this.file = file;
        this.input = input;
        this.memoryBytes = memoryBytes;
        try {
            opened = open();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            IoErrors.closeQuietly(input);
            throw explain(e);
        }
    }

    private static int batchRowsOf(OrcContent content, BitSet wanted, long memoryBytes) {
        long rowBytes = 1 + wanted.stream().mapToLong(content.rowBytes()::get).sum();
        return (int) Math.max(1, Math.min(MOST_BATCH_ROWS, memoryBytes / rowBytes));
    }

    private Opened open() throws IOException {
        OrcProto.FileTail tail = stripe.rows() == 0 ? content.fileTail() : tailOfStripe();
        Configuration settings = new Configuration(false);
        // Only the writer in Java ever had the old calendar, and the others do not name theirs.
        OrcConf.PROLEPTIC_GREGORIAN_DEFAULT.setBoolean(
                settings, tail.getFooter().getWriter() != OrcFile.WriterImplementation.ORC_JAVA.getId());
        OrcFile.ReaderOptions options = OrcFile.readerOptions(settings)
                .orcTail(new OrcTail(tail, new BufferChunk(0, 0), -1))
                .useUTCTimestamp(true)
                .convertToProlepticGregorian(true);
        Reader reader = new ReaderImpl(new Path("stripe"), options);
        TypeDescription schema = reader.getSchema();
        List<TypeDescription> types = OrcTypes.columnsOf(schema);
        boolean[] included = new boolean[schema.getMaximumId() + 1];
        included[0] = true;
        VectorizedRowBatch batch = new VectorizedRowBatch(types.size(), capacity());
        Finisher finisher = new Finisher();
        for (int field = wanted.nextSetBit(0); field >= 0; field = wanted.nextSetBit(field + 1)) {
            TypeDescription type = types.get(field);
            Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true);
            batch.cols[field] = TypeUtils.createColumn(type, TypeDescription.RowBatchVersion.USE_DECIMAL64, capacity());
            StoredValue values = new VectorValues(finisher).of(type, batch.cols[field]);
            SpelledColumn column = new SpelledColumn(
                    content.columns().get(field).name(), values, finisher, content.nulls(), capacity());
            columns[field] = column;
            if (batch.cols[field] instanceof BytesColumnVector
                    || !type.getCategory().isPrimitive()) {
                spelledAhead.add(column);
            }
        }
        StripeData data = new StripeData(file, input, tail.getPostscript(), memoryBytes / 4);
        return new Opened(reader.rows(reader.options().include(included).dataReader(data)), batch);
    }

    /** That of a file with no other stripe. */
    private OrcProto.FileTail tailOfStripe() {
        OrcProto.FileTail.Builder tail = content.fileTail().toBuilder();
        tail.getFooterBuilder()
                .addStripesBuilder()
                .setOffset(stripe.offset())
                .setIndexLength(stripe.indexBytes())
                .setDataLength(stripe.dataBytes())
                .setFooterLength(stripe.footerBytes())
                .setNumberOfRows(stripe.rows());
        return tail.build();
    }

    @Override
    protected int load() throws IOException {
        if (!opened.rows.nextBatch(opened.batch)) {
            Unreadable.unless(rowsRead == stripe.rows());
            return 0;
        }
        int rows = opened.batch.size;
        for (SpelledColumn column : spelledAhead) {
            for (int row = 0; row < rows; row++) {
                column.spell(row);
            }
        }
        rowsRead += rows;
        return rows;
    }

    @Override
    protected TenonException explain(Throwable thrown) {
        return Unreadable.explain(OrcProvider.NAME, file.name(), "the stripe at row " + Words.number(place()), thrown);
    }

    @Override
    public void close() throws IOException {
        try (input) {
            opened.rows.close();
        }
    }
}
