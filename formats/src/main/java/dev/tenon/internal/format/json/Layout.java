package dev.tenon.internal.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Format;
import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.RecordContent.Part;
import dev.tenon.internal.format.RecordReader;
import dev.tenon.internal.format.Setting;
import dev.tenon.internal.format.TextStreams;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.text.ToUtf8Stream;
import dev.tenon.internal.words.Advice;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * How the records of a JSON file are found.
 *
 * @param isLines whether each line is a record; if not, the file is arrays of records, or records in any layout
 * @param markBytes the length of its byte order mark
 * @param nulls the text of values that mean null
 * @param member the array that holds the records, if the path names one
 */
record Layout(
        boolean isLines,
        String encoding,
        int markBytes,
        int skipLines,
        List<String> nulls,
        int maxRowBytes,
        Advice advice,
        @Nullable String member)
        implements Serializable {

    private static final int OPENING_BYTES = 8 << 10;

    /** Goes by the content, since both kinds of file are saved under both names. */
    static Layout of(Format format, InputFile file, FormatProvider.Reading reading) throws IOException {
        ReadOptions options = reading.options();
        ByteOrderMark mark = TextStreams.markOf(reading.inputs().peek(file));
        String given = Objects.requireNonNullElse(options.encoding, UTF_8).name();
        String encoding = mark == null ? given : mark.getCharsetName();
        int markBytes = mark == null ? 0 : mark.length();
        Layout lines = new Layout(
                /* isLines= */ true,
                encoding,
                markBytes,
                options.skipLines,
                options.nulls,
                reading.maxRowBytes(),
                options.advice,
                options.part);
        return options.part == null && lines.suits(format, file, reading.inputs())
                ? lines
                : new Layout(
                        /* isLines= */ false,
                        encoding,
                        markBytes,
                        options.skipLines,
                        options.nulls,
                        reading.maxRowBytes(),
                        options.advice,
                        options.part);
    }

    private boolean suits(Format format, InputFile file, Inputs inputs) throws IOException {
        String opening;
        try (InputStream stored = inputs.peek(file)) {
            opening = new String(text(stored).readNBytes(OPENING_BYTES), ISO_8859_1);
        }
        if (format == Format.JSONL) {
            // A broken first line is a bad row, unless it is plainly the start of an array or an indented object.
            return !Pattern.compile("\\s*+(\\[\\s*+[{\\]]|\\{[ \\t]*+[\\r\\n]++\\s*+\")")
                    .matcher(opening)
                    .lookingAt();
        }
        if (!opening.stripLeading().startsWith("{")) {
            return false;
        }
        try (InputStream stored = inputs.peek(file);
                LineRecords records = new LineRecords(text(stored), this, skipLines, new ObjectFields(this))) {
            return records.next() != null;
        } catch (BadRowException | Refusal e) {
            return false;
        }
    }

    boolean isUtf8() {
        return encoding.equals(UTF_8.name());
    }

    List<Setting> settings(ReadOptions options) {
        String layout = isLines ? "an object on each line" : "JSON document";
        return List.of(
                new Setting("layout", layout, /* given= */ false, /* notable= */ false),
                new Setting("encoding", encoding, options.encoding != null, !isUtf8()));
    }

    RecordReader open(InputFile file, Part part, long linesBefore, Inputs inputs, ObjectFields fields)
            throws IOException {
        if (!LineParts.isWhole(file, part)) {
            return new LineRecords(LineParts.open(file, part, inputs), this, linesBefore, fields);
        }
        InputStream stored = inputs.open(file);
        try {
            InputStream text = text(stored);
            return isLines
                    ? new LineRecords(text, this, skipLines, fields)
                    // Jackson lets some invalid UTF-8 through, so it is decoded once more.
                    : new DocumentRecords(file.name(), isUtf8() ? new ToUtf8Stream(text, UTF_8) : text, this, fields);
        } catch (IOException | RuntimeException e) {
            IoErrors.closeQuietly(stored);
            throw e;
        }
    }

    private InputStream text(InputStream stored) throws IOException {
        InputStream text = new BufferedInputStream(TextStreams.asUtf8(stored, markBytes, Charset.forName(encoding)));
        for (int skipped = 0; skipped < skipLines; skipped++) {
            skipLine(text);
        }
        return text;
    }

    private static void skipLine(InputStream text) throws IOException {
        int next;
        do {
            next = text.read();
        } while (next >= 0 && next != '\n' && next != '\r');
        text.mark(1);
        if (next == '\r' && text.read() != '\n') {
            text.reset();
        }
    }
}
