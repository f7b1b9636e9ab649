package dev.tenon.internal.format.avro;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.data.type.Calendars;
import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.RecordContent;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.typed.StoredColumns;
import dev.tenon.internal.format.typed.Unreadable;
import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;

/**
 * What the header says. A file has no index, so it is cut by size, and each reader finds the mark before its first block.
 *
 * @param nulls text that means null
 * @param firstBlockBytes as it is stored
 * @param knownRows if all blocks are as dense as the first
 */
record AvroContent(
        List<Column> columns,
        String codec,
        Calendars calendar,
        List<String> nulls,
        long sizeBytes,
        long partBytes,
        long firstBlockBytes,
        long knownRows)
        implements RecordContent {

    private static final long LEAST_PART_BYTES = 4 << 20;
    private static final int MOST_PARTS = 16 << 10;

    /** A reader holds a block as it is stored, and several times that once it is decompressed. */
    private static final int BLOCK_GROWTH = 6;

    /** The library would take a file that is cut short for a whole one with fewer rows. */
    static AvroContent describe(InputFile file, RandomInput input, ReadOptions options) throws IOException {
        FileWindow window = new FileWindow(file, input, FileWindow.LEAST_BYTES);
        if (!Arrays.equals(window.readNBytes(DataFileConstants.MAGIC.length), DataFileConstants.MAGIC)) {
            throw StoredColumns.notA("an Avro container file", options);
        }
        Decoder header = DecoderFactory.get().directBinaryDecoder(window, null);
        Map<String, String> metadata = new HashMap<>();
        for (long count = header.readMapStart(); count > 0; count = header.mapNext()) {
            for (long entry = 0; entry < count; entry++) {
                metadata.put(window.readString(header.readLong()), window.readString(header.readLong()));
            }
        }
        byte[] mark = window.readNBytes(DataFileConstants.SYNC_SIZE);
        long dataStart = window.tell();
        window.seek(Math.max(0, file.sizeBytes() - DataFileConstants.SYNC_SIZE));
        if (!Arrays.equals(window.readNBytes(DataFileConstants.SYNC_SIZE), mark)) {
            throw new Unreadable("is cut short or still being written: it does not end with a whole Avro block");
        }
        long firstBlockBytes = 0;
        long likelyRows = 0;
        if (dataStart < file.sizeBytes()) {
            window.seek(dataStart);
            long firstBlockRows = header.readLong();
            firstBlockBytes = Math.max(1, Math.min(file.sizeBytes(), header.readLong()));
            likelyRows = (long) ((double) firstBlockRows * (file.sizeBytes() - dataStart) / firstBlockBytes);
        }
        String codec = metadata.getOrDefault(DataFileConstants.CODEC, DataFileConstants.NULL_CODEC);
        AvroCodecs.load(codec);
        // As leniently as the library reads a file, since older writers allowed more names and defaults.
        Schema schema = new Schema.Parser(NameValidator.NO_VALIDATION)
                .setValidateDefaults(false)
                .parse(requireNonNull(metadata.get(DataFileConstants.SCHEMA)));
        List<Column> columns = new ArrayList<>();
        for (Column column : new AvroTypes().columnsOf(schema)) {
            columns.add(
                    dataStart < file.sizeBytes()
                            ? column
                            : new Column(column.name(), column.type().holding(DataType.Contents.ONLY_NULLS)));
        }
        long partBytes = Math.max(Math.max(LEAST_PART_BYTES, 4 * firstBlockBytes), file.sizeBytes() / MOST_PARTS);
        return new AvroContent(
                StoredColumns.named(columns, file, options),
                codec,
                Calendars.of(metadata),
                options.nulls,
                file.sizeBytes(),
                partBytes,
                firstBlockBytes,
                likelyRows);
    }

    @Override
    public List<Part> parts() {
        return new AbstractList<>() {
            @Override
            public Part get(int part) {
                long offset = part * partBytes;
                return new Part(offset, part == size() - 1 ? sizeBytes - offset : partBytes);
            }

            @Override
            public int size() {
                return (int) Math.max(1, sizeBytes / partBytes);
            }
        };
    }

    @Override
    public boolean knowsRowsBeforeParts() {
        return false;
    }

    @Override
    public AvroContent inOnePart() {
        return new AvroContent(columns, codec, calendar, nulls, sizeBytes, sizeBytes, firstBlockBytes, knownRows);
    }

    @Override
    public List<Setting> settings() {
        return List.of(new Setting("codec", codec, /* given= */ false, /* notable= */ false));
    }

    @Override
    public long leastReaderBytes(int wantedFields) {
        return firstBlockBytes * (codec.equals(DataFileConstants.NULL_CODEC) ? 1 : BLOCK_GROWTH);
    }

    @Override
    public RecordReader open(InputFile file, int part, BitSet wantedFields, Inputs inputs, long memoryBytes)
            throws IOException {
        return new PartReader(
                this,
                parts().get(part),
                wantedFields,
                new FileWindow(file, inputs.openRandom(file), memoryBytes / 4),
                memoryBytes / 4);
    }
}
