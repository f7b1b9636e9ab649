package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.io.output.WriterOutputStream;

/** Shows as escapes the characters by which data could take over a terminal. Tabs and line ends stay. */
final class TerminalText extends Writer {
    private final Writer target;

    private TerminalText(Writer target) {
        this.target = target;
    }

    /** Takes and gives UTF-8. */
    static OutputStream to(OutputStream terminal) throws IOException {
        return WriterOutputStream.builder()
                .setWriter(new TerminalText(new OutputStreamWriter(terminal, UTF_8)))
                .setCharset(UTF_8)
                .setWriteImmediately(true)
                .get();
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        int start = from;
        for (int at = from; at < from + length; at++) {
            if (text[at] == '\t' || text[at] == '\n') {
                target.append(Words.printable(new String(text, start, at - start)))
                        .append(text[at]);
                start = at + 1;
            }
        }
        target.append(Words.printable(new String(text, start, from + length - start)))
                .flush();
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
