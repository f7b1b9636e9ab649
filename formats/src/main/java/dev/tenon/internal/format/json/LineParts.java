package dev.tenon.internal.format.json;

import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RangeStream;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.RandomInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Cuts a JSON Lines file at line ends, which JSON never has inside a value. */
final class LineParts {
    /** Small, since a part's rows wait in memory until those of the parts before it are written. */
    static final int PART_BYTES = 1 << 20;

    private static final int MAX_PARTS = 16_384;
    private static final int SEARCH_BYTES = 8 << 10;
    /** Where lines are so long that none ends within this, the part runs on to the next cut. */
    private static final int MAX_SEARCH_BYTES = 256 << 10;

    /** As text, decoded, as a row and as output. */
    private static final int COPIES_OF_A_ROW = 4;

    private LineParts() {}

    static List<Part> of(InputFile file, Layout layout, FormatProvider.Reading reading, long partBytes)
            throws IOException {
        long sizeBytes = file.sizeBytes();
        if (!layout.isLines()
                || !layout.isUtf8()
                || layout.skipLines() > 0
                || !file.isSeekable()
                || sizeBytes <= partBytes) {
            return List.of(new Part(0, sizeBytes));
        }
        List<Part> parts = new ArrayList<>();
        long step = Math.max(partBytes, sizeBytes / MAX_PARTS);
        long start = 0;
        try (RandomInput input = reading.inputs().openRandom(file)) {
            for (long cut = step; cut < sizeBytes; cut += step) {
                long end = lineStartAfter(input, cut, Math.min(sizeBytes - 1, cut + Math.min(step, MAX_SEARCH_BYTES)));
                if (end >= 0) {
                    parts.add(new Part(start, end - start));
                    start = end;
                }
            }
        }
        parts.add(new Part(start, sizeBytes - start));
        long ownShare = reading.memoryBytes() / reading.threads() / COPIES_OF_A_ROW;
        return withLongLinesTogether(parts, Math.max(2 * step, ownShare));
    }

    /** Makes one part of all that may hold a line so long, so that no two workers hold one at the same time. */
    private static List<Part> withLongLinesTogether(List<Part> parts, long longBytes) {
        int first = -1;
        int last = -1;
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part).sizeBytes() > longBytes) {
                first = first < 0 ? part : first;
                last = part;
            }
        }
        if (first < last) {
            long start = parts.get(first).offset();
            parts.set(
                    first,
                    new Part(start, parts.get(last).offset() + parts.get(last).sizeBytes() - start));
            parts.subList(first + 1, last + 1).clear();
        }
        return parts;
    }

    private static long lineStartAfter(RandomInput input, long from, long to) throws IOException {
        byte[] window = new byte[SEARCH_BYTES];
        for (long position = from; position < to; position += SEARCH_BYTES) {
            int length = (int) Math.min(SEARCH_BYTES, to - position);
            input.readFully(position, window, 0, length);
            for (int at = 0; at < length; at++) {
                if (window[at] == '\n') {
                    return position + at + 1;
                }
            }
        }
        return -1;
    }

    static boolean isWhole(InputFile file, Part part) {
        return part.sizeBytes() == file.sizeBytes();
    }

    /** The bytes of one part. */
    static InputStream open(InputFile file, Part part, Inputs inputs) throws IOException {
        RandomInput input = inputs.openRandom(file);
        return new RangeStream(file.name(), input, part.offset(), part.offset() + part.sizeBytes()) {
            @Override
            public void close() throws IOException {
                input.close();
            }
        };
    }
}
