package dev.tenon.internal.format.avro;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Row;
import dev.tenon.internal.data.row.RowView;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.data.type.Calendars;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.BlockStream;
import dev.tenon.internal.format.sink.HeadedWriter;
import dev.tenon.internal.format.typed.SinkFeeder;
import dev.tenon.internal.format.typed.ValueSink;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;

/** Writes one file. Blocks stand alone, so each worker encodes and compresses its own, with the file's mark after each. */
final class AvroWriter extends HeadedWriter {
    private static final int BLOCK_BYTES = 64 << 10;

    private final List<Column> columns;
    private final CodecFactory codec;
    private final Schema schema;
    private final byte[] mark = new byte[DataFileConstants.SYNC_SIZE];

    AvroWriter(List<Column> columns, CodecFactory codec, OutputStream out) {
        super(out);
        this.columns = columns;
        this.codec = codec;
        schema = new OutputSchemas().recordOf(columns);
        new SecureRandom().nextBytes(mark);
    }

    /** It has written its header. It needs no closing, since it holds only memory. */
    private DataFileWriter<Object> newFileIn(Block block) {
        try {
            return new DataFileWriter<>(new GenericDatumWriter<>())
                    .setCodec(codec)
                    .setSyncInterval(BLOCK_BYTES)
                    // These tell Spark and Hive that the calendar is proleptic, and Hive that no zone was applied.
                    .setMeta(Calendars.SPARK_VERSION_KEY, Calendars.PROLEPTIC_SPARK_VERSION)
                    .setMeta("writer.proleptic", "true")
                    .setMeta("writer.time.zone", "UTC")
                    .create(schema, new BlockStream(block), mark);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public UnaryOperator<Block> newEncoder() {
        Block blocks = new Block();
        DataFileWriter<Object> file = newFileIn(blocks);
        blocks.clear();
        Block record = new Block();
        EncoderSinks encoders = new EncoderSinks(record);
        List<ValueSink> sinks = new ArrayList<>();
        for (Schema.Field field : schema.getFields()) {
            sinks.add(encoders.of(columns.get(field.pos()).type(), field.schema()));
        }
        SinkFeeder feeder = new SinkFeeder(AvroProvider.NAME);
        RowView row = new RowView();
        Value value = new Value();
        return rows -> {
            try {
                for (int at = 0; at < rows.length(); at += Row.length(rows.bytes(), at)) {
                    row.pointAt(rows.bytes(), at);
                    record.clear();
                    for (int column = 0; column < sinks.size(); column++) {
                        row.read(column, value);
                        feeder.add(value, columns.get(column), sinks.get(column));
                    }
                    file.appendEncoded(ByteBuffer.wrap(record.bytes(), 0, record.length()));
                }
                file.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return blocks;
        };
    }

    @Override
    protected void appendHeader(Block header) throws IOException {
        newFileIn(header).close();
    }
}
