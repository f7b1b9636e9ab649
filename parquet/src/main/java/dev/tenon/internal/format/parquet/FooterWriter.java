package dev.tenon.internal.format.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tenon.DataException;
import dev.tenon.internal.data.row.Bytes;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the row groups' descriptions, and writes the footer. Those of a long file wait on disk, where
 * parquet-java's file writer would keep them all in memory.
 */
final class FooterWriter implements Closeable {
    /** Each takes about half a kilobyte as objects. */
    private static final int MAX_HELD_CHUNKS = 2048;

    /** Readers ignore the statistics of a file whose writer they cannot parse in this form. */
    private static final String CREATED_BY = "tenon version "
            + Objects.requireNonNullElse(FooterWriter.class.getPackage().getImplementationVersion(), "0.0.0")
            + " (build unknown)";

    private final Supplier<Path> tempFiles;
    private final List<RowGroup> held = new ArrayList<>();
    private @Nullable Path spillFile;
    private int groups;
    private long rows;

    FooterWriter(Supplier<Path> tempFiles) {
        this.tempFiles = tempFiles;
    }

    void add(RowGroup group) throws IOException {
        held.add(group);
        groups++;
        rows += group.getNum_rows();
        if (held.size() * group.getColumnsSize() > MAX_HELD_CHUNKS) {
            if (spillFile == null) {
                spillFile = tempFiles.get();
            }
            try (OutputStream spill =
                    new BufferedOutputStream(Files.newOutputStream(spillFile, StandardOpenOption.APPEND))) {
                Util.writeFileMetaData(new FileMetaData(1, List.of(), 0, held), spill);
            }
            held.clear();
        }
    }

    void writeTo(OutputStream out, List<Field> columns, int leafCount, List<KeyValue> metadata) throws IOException {
        try (InputStream spilled = spillFile == null
                ? InputStream.nullInputStream()
                : new BufferedInputStream(Files.newInputStream(spillFile))) {
            FileMetaData footer = new FileMetaData(1, Schemas.write(columns), rows, new AllGroups(spilled))
                    .setCreated_by(CREATED_BY)
                    .setKey_value_metadata(metadata)
                    .setColumn_orders(Collections.nCopies(leafCount, ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
            OutputStream buffered = new BufferedOutputStream(out);
            CountingOutputStream counted = new CountingOutputStream(buffered);
            Util.writeFileMetaData(footer, counted);
            if (counted.getByteCount() > Integer.MAX_VALUE) {
                throw new DataException(
                        "the output has too many row groups for one Parquet file. Give more with --memory");
            }
            byte[] length = new byte[Integer.BYTES];
            Bytes.putInt(length, 0, (int) counted.getByteCount());
            buffered.write(length);
            buffered.write(FooterReader.MAGIC.getBytes(US_ASCII));
            buffered.flush();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        if (spillFile != null) {
            Files.deleteIfExists(spillFile);
        }
    }

    /** The spilled groups and then the held ones. It can be gone through once, in order, as Thrift does. */
    private final class AllGroups extends AbstractList<RowGroup> {
        private final InputStream spilled;
        private Iterator<RowGroup> loaded = Collections.emptyIterator();

        AllGroups(InputStream spilled) {
            this.spilled = spilled;
        }

        @Override
        public RowGroup get(int index) {
            if (!loaded.hasNext()) {
                try {
                    loaded = (index == groups - held.size()
                                    ? held
                                    : Util.readFileMetaData(spilled).getRow_groups())
                            .iterator();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return loaded.next();
        }

        @Override
        public int size() {
            return groups;
        }
    }
}
