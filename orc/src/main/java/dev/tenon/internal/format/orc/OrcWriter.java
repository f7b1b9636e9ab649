package dev.tenon.internal.format.orc;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.typed.SinkFeeder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.MemoryManagerImpl;
import org.apache.orc.impl.PhysicalFsWriter;
import org.apache.orc.impl.WriterImpl;
import org.apache.orc.impl.writer.WriterEncryptionVariant;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Writes one file. The library encodes in one thread, so workers hand over their rows as they are. */
final class OrcWriter implements TableWriter {
    /** Stripes are what readers share out, so a file should have several. */
    private static final long MAX_STRIPE_BYTES = 64 << 20;

    /** The library's estimate leaves out the slack of its dictionaries, and it copies them when a stripe ends. */
    private static final int STRIPES_IN_MEMORY = 3;

    private static final int MAX_BATCH_ROWS = 1024;

    /** A vector takes some 20 KiB, and an output may have thousands of columns. */
    private static final int MAX_BATCH_VALUES = 64 << 10;

    private final List<Column> columns;
    private final CompressionKind compression;
    private final OutputStream out;
    private final long memoryBytes;
    private final TypeDescription schema;
    private final VectorizedRowBatch batch;
    private final List<VectorSink> sinks = new ArrayList<>();
    private final SinkFeeder feeder = new SinkFeeder(OrcProvider.NAME);
    private final RowView row = new RowView();
    private final Value value = new Value();
    private @Nullable Writer writer;

    OrcWriter(List<Column> columns, CompressionKind compression, OutputStream out, long memoryBytes) {
        this.columns = columns;
        this.compression = compression;
        this.out = out;
        this.memoryBytes = memoryBytes;
        schema = OrcTypes.structOf(columns);
        int rows = Math.max(1, Math.min(MAX_BATCH_ROWS, MAX_BATCH_VALUES / (schema.getMaximumId() + 1)));
        batch = schema.createRowBatch(TypeDescription.RowBatchVersion.USE_DECIMAL64, rows);
        for (Column column : columns) {
            sinks.add(VectorSink.of(column.type(), batch.cols[sinks.size()]));
        }
    }

    @Override
    public void write(Block rows) throws IOException {
        for (int at = 0; at < rows.length(); at += Row.length(rows.bytes(), at)) {
            row.pointAt(rows.bytes(), at);
            for (int column = 0; column < sinks.size(); column++) {
                row.read(column, value);
                sinks.get(column).moveTo(batch.size);
                feeder.add(value, columns.get(column), sinks.get(column));
            }
            if (++batch.size == batch.getMaxSize()) {
                endBatch();
            }
        }
        // A batch of long rows could otherwise hold many blocks' worth.
        endBatch();
    }

    private void endBatch() throws IOException {
        if (batch.size > 0) {
            try {
                started().addRowBatch(batch);
            } catch (IOException e) {
                // The library hides the reason, such as a full disk, behind a message of its own.
                if (e.getCause() instanceof RuntimeException failure) {
                    throw failure;
                } else if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e;
            }
            batch.reset();
        }
    }

    /** Not before the first row, so that a run that fails early prints nothing. */
    private Writer started() throws IOException {
        if (writer == null) {
            Configuration settings = new Configuration(false);
            OrcConf.ROWS_BETWEEN_CHECKS.setLong(settings, 1);
            OrcFile.WriterOptions options = OrcFile.writerOptions(settings)
                    .setSchema(schema)
                    .compress(compression)
                    .stripeSize(Math.min(MAX_STRIPE_BYTES, memoryBytes / STRIPES_IN_MEMORY))
                    .memory(new MemoryManagerImpl(memoryBytes))
                    .blockPadding(false)
                    .useUTCTimestamp(true)
                    .setProlepticGregorian(true);
            FSDataOutputStream stream = new FSDataOutputStream(CloseShieldOutputStream.wrap(out), null);
            options.physicalWriter(new PhysicalFsWriter(stream, options, new WriterEncryptionVariant[0]));
            writer = new WriterImpl(null, new Path("output"), options);
        }
        return writer;
    }

    @Override
    public void finish() throws IOException {
        started().close();
    }
}
