package dev.tenon.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.text.ToUtf8Stream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Text files as streams of UTF-8. */
public final class TextStreams {
    private TextStreams() {}

    /** Reads the byte order mark, if there is one, and closes the stream. */
    public static @Nullable ByteOrderMark markOf(InputStream stored) throws IOException {
        try (stored;
                BOMInputStream start = BOMInputStream.builder()
                        .setInputStream(stored)
                        .setByteOrderMarks(
                                ByteOrderMark.UTF_8,
                                ByteOrderMark.UTF_16LE,
                                ByteOrderMark.UTF_16BE,
                                ByteOrderMark.UTF_32LE,
                                ByteOrderMark.UTF_32BE)
                        .get()) {
            return start.getBOM();
        }
    }

    /** Passes over the byte order mark, and transcodes what follows. */
    public static InputStream asUtf8(InputStream stored, int markBytes, Charset encoding) throws IOException {
        IOUtils.skipFully(stored, markBytes);
        return encoding.equals(UTF_8) ? stored : new ToUtf8Stream(stored, encoding);
    }

    /** The same from the first row of data on. It closes the stream if it fails. */
    public static InputStream atData(InputStream stored, TextContent content) throws IOException {
        try {
            InputStream text = asUtf8(stored, content.markBytes(), Charset.forName(content.encoding()));
            IOUtils.skipFully(text, content.dataStart());
            return text;
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(stored);
            throw e;
        }
    }
}
