package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OrderedTasks;
import dev.tenon.internal.format.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;

/**
 * Writes one file. Workers parse rows into batches; while those fill one row group, the writer's own threads encode
 * the column chunks of the one before.
 */
final class ParquetWriter implements TableWriter {
    /** Row groups are what readers share out, so a file should have several. */
    private static final int MAX_GROUP_ROWS = 256 << 10;

    private static final int MAX_GROUP_BYTES = 64 << 20;

    /** One group fills and one is encoded; its pages, and the encoders' buffers, may each take as much again. */
    private static final int GROUPS_IN_MEMORY = 4;

    /** A column that had too many values for a dictionary mostly has again, and finding that out is slow. */
    private static final int DICTIONARY_RETRY_GROUPS = 8;

    private final List<OutputColumn> columns;
    private final List<Field.Leaf> leaves = new ArrayList<>();
    private final List<ValueType> types = new ArrayList<>();
    /** For each leaf, where its chunk is encoded to. */
    private final List<Block> pages = new ArrayList<>();

    private final CompressionCodec codec;
    private final OutputStream out;
    private final int maxGroupBytes;
    private final FooterWriter footer;
    private final Queue<ChunkEncoder> idleEncoders = new ConcurrentLinkedQueue<>();
    private final OrderedTasks<ColumnMetaData> pendingChunks;
    private final BitSet hadDictionary = new BitSet();

    private GroupBuffer filling = new GroupBuffer();
    private GroupBuffer encoding = new GroupBuffer();
    private long position;
    private long groups;

    ParquetWriter(
            List<OutputColumn> columns, CompressionCodec codec, OutputStream out, FormatProvider.Writing writing) {
        this.columns = columns;
        this.codec = codec;
        this.out = out;
        for (OutputColumn column : columns) {
            leaves.addAll(column.field().leaves());
            types.addAll(column.types());
        }
        while (pages.size() < leaves.size()) {
            pages.add(new Block(0));
        }
        maxGroupBytes = (int) Math.min(MAX_GROUP_BYTES, writing.memoryBytes() / GROUPS_IN_MEMORY);
        footer = new FooterWriter(writing.tempFiles());
        pendingChunks = new OrderedTasks<>("tenon-parquet", writing.threads());
    }

    @Override
    public UnaryOperator<Block> newEncoder() {
        return new BatchEncoder(columns);
    }

    @Override
    public void write(Block batch) throws IOException {
        if (filling.rows() >= MAX_GROUP_ROWS || filling.heldBytes() + batch.length() > maxGroupBytes) {
            endGroup();
        }
        if (batch.rows() > 0) {
            filling.add(batch);
        }
    }

    @Override
    public void finish() throws IOException {
        endGroup();
        writePendingGroup();
        List<Field> fields = new ArrayList<>();
        for (OutputColumn column : columns) {
            fields.add(column.field());
        }
        List<KeyValue> metadata = new ArrayList<>(FileCalendars.ofWrittenFiles());
        metadata.addAll(NotedField.metadataOf(columns));
        footer.writeTo(out, fields, leaves.size(), metadata);
    }

    private void endGroup() throws IOException {
        writePendingGroup();
        if (filling.rows() == 0) {
            return;
        }
        GroupBuffer full = filling;
        filling = encoding;
        encoding = full;
        for (List<Segment> segments : full.segmentsByLeaf(leaves.size())) {
            int leaf = pendingChunks.size();
            boolean mayRepeat = groups % DICTIONARY_RETRY_GROUPS == 0 || hadDictionary.get(leaf);
            pendingChunks.add(() -> encode(leaf, segments, mayRepeat));
        }
    }

    private ColumnMetaData encode(int leaf, List<Segment> segments, boolean mayRepeat) throws IOException {
        ChunkEncoder encoder = Objects.requireNonNullElseGet(idleEncoders.poll(), () -> new ChunkEncoder(codec));
        ColumnMetaData encoded =
                encoder.encode(leaves.get(leaf), types.get(leaf), segments, mayRepeat, pages.get(leaf));
        idleEncoders.add(encoder);
        return encoded;
    }

    private void writePendingGroup() throws IOException {
        if (position == 0) {
            out.write(FooterReader.MAGIC.getBytes(US_ASCII));
            position = FooterReader.MAGIC.length();
        }
        if (pendingChunks.size() == 0) {
            return;
        }
        hadDictionary.clear();
        RowGroup group = new RowGroup().setNum_rows(encoding.rows()).setFile_offset(position);
        while (pendingChunks.size() > 0) {
            ColumnMetaData description = pendingChunks.take();
            int leaf = group.getColumnsSize();
            description.setData_page_offset(position + description.getData_page_offset());
            if (description.isSetDictionary_page_offset()) {
                description.setDictionary_page_offset(position);
                hadDictionary.set(leaf);
            }
            group.addToColumns(new ColumnChunk(0).setMeta_data(description));
            group.setTotal_byte_size(group.getTotal_byte_size() + description.getTotal_uncompressed_size());
            Block chunk = pages.get(leaf);
            out.write(chunk.bytes(), 0, chunk.length());
            position += chunk.length();
            // If every leaf kept the room of its largest chunk, they could hold many groups' worth together.
            if (chunk.length() < chunk.bytes().length / 4) {
                pages.set(leaf, new Block(0));
            }
            chunk.setLength(0);
        }
        footer.add(group.setTotal_compressed_size(position - group.getFile_offset()));
        encoding.clear();
        groups++;
    }

    @Override
    public void close() throws IOException {
        pendingChunks.close();
        footer.close();
    }
}
