package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.Compression;
import dev.tenon.Format;
import dev.tenon.UsageException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.format.FormatProvider;
import dev.tenon.internal.format.OutputFormat;
import dev.tenon.internal.format.TableWriter;
import dev.tenon.internal.format.io.Codecs;
import dev.tenon.internal.format.io.IoErrors;
import dev.tenon.internal.format.spool.AutoTypedWriter;
import dev.tenon.internal.words.Words;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.function.UnaryOperator;

/** Puts together the writer of a format, its text encoding and its compression. */
public final class TableWriters {
    private TableWriters() {}

    /** A writer that owns the stream: finishing it closes the stream, and closing it unfinished abandons the stream. */
    public static TableWriter open(OutputFormat format, OutputStream target, FormatProvider.Writing writing)
            throws IOException {
        Abandonable bottom = new Abandonable(target);
        return open(
                format,
                format.isText() ? asText(format, bottom, writing) : bottom,
                bottom,
                writing,
                /* hasColour= */ false);
    }

    /** The same for a terminal, which gets only text, and no control characters from the data. */
    public static TableWriter openTerminal(OutputFormat format, OutputStream terminal, FormatProvider.Writing writing)
            throws IOException {
        if (!format.isText() || (format.compression() != null && format.compression() != Compression.NONE)) {
            throw new UsageException((format.isText() ? "compressed output" : Words.option(format.format()))
                    + " is not written to a terminal. Give a file with --output, or redirect it");
        }
        Abandonable bottom = new Abandonable(terminal);
        OutputStream text = asText(format, bottom, writing);
        boolean hasColour =
                System.getenv().getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(System.getenv("TERM"));
        // A table escapes its values itself, and its colours must get through.
        return open(format, format.format() == Format.TABLE ? text : TerminalText.to(text), bottom, writing, hasColour);
    }

    private static TableWriter open(
            OutputFormat format,
            OutputStream stream,
            Abandonable bottom,
            FormatProvider.Writing writing,
            boolean hasColour)
            throws IOException {
        TableWriter writer = switch (format.format()) {
            case CSV, TSV, HIVE -> new DelimitedWriter(format, stream);
            case KV -> new KeyValueWriter(format, stream);
            case TABLE -> new AlignedWriter(format, stream, hasColour);
            default ->
                format.findsTypes()
                        ? new AutoTypedWriter(format, stream, writing)
                        : FormatProvider.load(format.format()).newWriter(format, stream, writing);
        };
        return new TableWriter() {
            @Override
            public UnaryOperator<Block> newEncoder() {
                return writer.newEncoder();
            }

            @Override
            public void write(Block encoded) throws IOException {
                writer.write(encoded);
            }

            @Override
            public void finish() throws IOException {
                writer.finish();
                stream.close();
            }

            @Override
            public void close() {
                bottom.abandoned = true;
                IoErrors.closeQuietly(writer);
                IoErrors.closeQuietly(stream);
            }
        };
    }

    private static OutputStream asText(OutputFormat format, OutputStream target, FormatProvider.Writing writing)
            throws IOException {
        Compression compression = format.compression();
        OutputStream stream = compression == null || compression == Compression.NONE
                ? target
                : Codecs.load(compression).compress(compression, target, writing.threads(), writing.memoryBytes());
        if (!format.encoding().equals(UTF_8.name())) {
            stream = FromUtf8.to(stream, Charset.forName(format.encoding()));
        }
        if (format.byteOrderMark()) {
            stream.write("\uFEFF".getBytes(UTF_8));
        }
        return stream;
    }

    /** Keeps a compressor that is closed after a failure from making half an output look whole. */
    private static final class Abandonable extends FilterOutputStream {
        volatile boolean abandoned;

        Abandonable(OutputStream target) {
            super(target);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (!abandoned) {
                out.write(bytes, from, length);
            }
        }
    }
}
