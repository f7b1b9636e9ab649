package dev.tenon.internal.format.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.DataException;
import dev.tenon.internal.words.Words;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import org.apache.commons.io.output.WriterOutputStream;

/** Writes UTF-8 in another encoding, and refuses a character that the encoding lacks. */
final class FromUtf8 {
    private FromUtf8() {}

    static OutputStream to(OutputStream target, Charset encoding) throws IOException {
        CharsetEncoder tester = encoding.newEncoder();
        Writer writer = new FilterWriter(new OutputStreamWriter(target, encoding.newEncoder())) {
            @Override
            public void write(char[] text, int from, int length) throws IOException {
                try {
                    super.write(text, from, length);
                } catch (CharacterCodingException e) {
                    String lacking = new String(text, from, length)
                            .codePoints()
                            .mapToObj(Character::toString)
                            .filter(character -> !tester.canEncode(character))
                            .findFirst()
                            .orElse("?");
                    throw new DataException(encoding.name() + " cannot hold the character " + Words.quoted(lacking)
                            + ". Choose another encoding with --out-encoding");
                }
            }
        };
        return WriterOutputStream.builder().setWriter(writer).setCharset(UTF_8).get();
    }
}
