package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.RangeStream;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.parquet.Chunks.Chunk;
import dev.tenon.internal.format.parquet.ParquetContent.Group;
import dev.tenon.internal.format.typed.StoredColumns;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Advice;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.EncryptionAlgorithm;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/** Reads a footer one row group at a time, and keeps only what finds the pages. */
final class FooterReader extends Util.FileMetaDataConsumer {
    static final String MAGIC = "PAR1";

    private static final String ENCRYPTED_MAGIC = "PARE";
    private static final String ENCRYPTED = "is encrypted Parquet, which tenon cannot read. Decrypt it first";
    private static final int TAIL_BYTES = Integer.BYTES + MAGIC.length();

    /** A group with several times this many rows is shared out, or one thread would read it alone. */
    private static final long STRETCH_ROWS = 1 << 20;
    /** Each stretch passes over the page headers of all those before it. */
    private static final int MAX_STRETCHES = 32;
    /** Two stretches both decompress the page in which they meet. */
    private static final long MAX_SHARED_PAGE_BYTES = 2 << 20;

    private final List<Group> groups = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final Map<String, String> metadata = new HashMap<>();
    private List<Field> fields = List.of();
    private long rows;

    /** The leaves that some row group does not show to be all null. */
    private final BitSet leavesWithValues = new BitSet();

    private FooterReader() {}

    static ParquetContent describe(InputFile file, RandomInput input, ReadOptions options) throws IOException {
        FooterReader footer = new FooterReader();
        Util.readFileMetaData(open(file, input, options.advice), footer);
        List<Field> fields = footer.fields;
        Unreadable.unless(!fields.isEmpty());
        List<DataType.Storage> storages = NotedField.storagesOf(fields, footer.metadata);
        List<Column> columns = new ArrayList<>();
        int leafCount = 0;
        for (Field field : fields) {
            DataType type = Schemas.columnTypeOf(field).storedAs(storages.get(columns.size()));
            // A nested column's leaves are null in an empty list too, so their counts say nothing of the column.
            if (footer.rows == 0 || (field.form() == Field.Form.LEAF && !footer.leavesWithValues.get(leafCount))) {
                type = type.holding(DataType.Contents.ONLY_NULLS);
            }
            columns.add(new Column(field.name(), type));
            leafCount += field.leafCount();
        }
        for (Group group : footer.groups) {
            Unreadable.unless(group.chunks().size() == leafCount);
        }
        if (footer.groups.isEmpty()) {
            List<Chunk> chunks = Collections.nCopies(leafCount, new Chunk(0, 0, CompressionCodec.UNCOMPRESSED));
            footer.groups.add(new Group(0, 0, 0, 0, new Chunks(chunks)));
            footer.parts.add(new Part(0, file.sizeBytes()));
        }
        return new ParquetContent(
                StoredColumns.named(columns, file, options),
                fields,
                footer.groups,
                footer.parts,
                footer.rows,
                options.nulls,
                FileCalendars.of(footer.metadata));
    }

    private static InputStream open(InputFile file, RandomInput input, Advice advice) throws IOException {
        long sizeBytes = file.sizeBytes();
        if (sizeBytes == 0) {
            throw new Unreadable("is empty");
        }
        long tailStart = sizeBytes - TAIL_BYTES;
        byte[] tail = new RangeStream(file.name(), input, Math.max(0, tailStart), sizeBytes).readAllBytes();
        String ending = new String(tail, US_ASCII);
        if (ending.endsWith(ENCRYPTED_MAGIC)) {
            throw new Unreadable(ENCRYPTED);
        }
        if (tailStart < MAGIC.length() || !ending.endsWith(MAGIC)) {
            byte[] head = new RangeStream(file.name(), input, 0, Math.min(sizeBytes, MAGIC.length())).readAllBytes();
            throw new Unreadable(
                    new String(head, US_ASCII).equals(MAGIC)
                            ? "is cut short or still being written: the footer that ends a Parquet file is missing"
                            : "is not a Parquet file. Name its format with " + advice.option("--from", "FORMAT"));
        }
        int footerBytes = Bytes.getInt(tail, 0);
        Unreadable.unless(footerBytes > 0 && footerBytes < tailStart);
        return new BufferedInputStream(new RangeStream(file.name(), input, tailStart - footerBytes, tailStart));
    }

    @Override
    public void setSchema(List<SchemaElement> schema) {
        fields = Schemas.read(schema);
    }

    @Override
    public void addRowGroup(RowGroup group) {
        Unreadable.unless(group.getNum_rows() >= 0);
        if (group.getNum_rows() == 0) {
            return;
        }
        List<Chunk> chunks = new ArrayList<>(group.getColumnsSize());
        long sizeBytes = 0;
        boolean canDivide = true;
        for (ColumnChunk chunk : group.getColumns()) {
            chunks.add(chunkOf(chunk));
            ColumnMetaData pages = chunk.getMeta_data();
            if (!pages.isSetStatistics() || pages.getStatistics().getNull_count() != pages.getNum_values()) {
                leavesWithValues.set(chunks.size() - 1);
            }
            sizeBytes += pages.getTotal_compressed_size();
            canDivide &= hasSmallPages(pages);
        }
        Chunks kept = new Chunks(chunks);
        long groupRows = group.getNum_rows();
        long stretches = canDivide && areFlat() ? Math.max(1, Math.min(MAX_STRETCHES, groupRows / STRETCH_ROWS)) : 1;
        for (int stretch = 0; stretch < stretches; stretch++) {
            long to = stretch == stretches - 1 ? groupRows : groupRows / stretches * (stretch + 1);
            groups.add(new Group(rows, groupRows, groupRows / stretches * stretch, to, kept));
            parts.add(new Part(chunks.get(0).offset() + sizeBytes / stretches * stretch, sizeBytes / stretches));
        }
        rows += groupRows;
    }

    /** Only then can a row be found by counting entries. */
    private boolean areFlat() {
        boolean flat = !fields.isEmpty();
        for (Field field : fields) {
            flat &= field.form() == Field.Form.LEAF;
        }
        return flat;
    }

    private static boolean hasSmallPages(ColumnMetaData chunk) {
        long pages = 0;
        for (int kind = 0; kind < chunk.getEncoding_statsSize(); kind++) {
            pages += chunk.getEncoding_stats().get(kind).getCount();
        }
        return chunk.getTotal_uncompressed_size() / Math.max(1, pages) <= MAX_SHARED_PAGE_BYTES;
    }

    private static Chunk chunkOf(ColumnChunk chunk) {
        if (chunk.isSetCrypto_metadata()) {
            throw new Unreadable(ENCRYPTED);
        }
        if (chunk.isSetFile_path() && !chunk.getFile_path().isEmpty()) {
            throw new Unreadable("only lists other Parquet files. Name those, or their folder");
        }
        ColumnMetaData pages = chunk.getMeta_data();
        long dictionary = pages.getDictionary_page_offset();
        long data = pages.getData_page_offset();
        // Some writers give 0 for a dictionary that is not there.
        long offset = dictionary > 0 ? Math.min(dictionary, data) : data;
        Unreadable.unless(offset >= MAGIC.length());
        return new Chunk(offset, pages.getNum_values(), pages.getCodec());
    }

    @Override
    public void setEncryptionAlgorithm(EncryptionAlgorithm algorithm) {
        throw new Unreadable(ENCRYPTED);
    }

    @Override
    public void setVersion(int version) {}

    @Override
    public void setNumRows(long count) {}

    @Override
    public void addKeyValueMetaData(KeyValue entry) {
        metadata.put(entry.getKey(), entry.isSetValue() ? entry.getValue() : "");
    }

    @Override
    public void setCreatedBy(String writer) {}

    @Override
    public void setFooterSigningKeyMetadata(byte[] key) {}
}
