package dev.tenon.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.format.io.Inputs;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The texts that cells refer to by number. There may be any amount of them. */
final class SharedStrings implements Closeable {
    private static final int INDEX_SHARE = 4;

    private final ByteLog texts;

    /** Where each text starts, and where the last one ends. */
    private final ByteLog bounds;

    SharedStrings(Inputs inputs, long memoryBytes) {
        bounds = new ByteLog(inputs, memoryBytes / INDEX_SHARE);
        texts = new ByteLog(inputs, memoryBytes - memoryBytes / INDEX_SHARE);
    }

    @SuppressWarnings("ByteBufferBackingArray") // It is allocated here.
    void load(Archive archive, String part) throws IOException {
        ByteBuffer bound = ByteBuffer.allocate(Long.BYTES);
        bounds.append(bound.array());
        try (XmlPart xml = archive.open(part, 2)) {
            while (xml.nextBelow(0)) {
                if (xml.name().equals("si")) {
                    texts.append(xml.richText().getBytes(UTF_8));
                    bounds.append(bound.putLong(0, texts.length()).array());
                }
            }
        }
    }

    String get(int number) throws IOException {
        long position = (long) number * Long.BYTES;
        if (position + 2 * Long.BYTES > bounds.length()) {
            throw XmlPart.damaged("a cell refers to text that is not in it");
        }
        ByteBuffer range = ByteBuffer.wrap(bounds.read(position, 2 * Long.BYTES));
        long start = range.getLong();
        return new String(texts.read(start, (int) (range.getLong() - start)), UTF_8);
    }

    @Override
    public void close() {
        texts.close();
        bounds.close();
    }
}
