package dev.tenon.internal.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Bytes;
import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.data.row.RowBuilder;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Advice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * The scanner reads any bytes as its full parser does, wherever its buffer ends, and reads back what is written. It is
 * a Jazzer target too: run it as {@code dev.tenon.ReadingFuzzTest} says.
 */
public class ScannerFuzzTest {
    private static final List<String> DELIMITERS = List.of(",", "\t", " ", "\0", "::", ", ", "§", "");

    @Test
    void randomText() {
        Random random = new Random(5);
        byte[] alphabet = "aa,,\t \"\"\"\\\n\r:\0\302\247\377".getBytes(ISO_8859_1);
        for (int round = 0; round < 20_000; round++) {
            byte[] input = new byte[2 + random.nextInt(round % 10 == 0 ? 200 : 20)];
            random.nextBytes(input);
            for (int at = 2; at < input.length; at++) {
                input[at] = alphabet[random.nextInt(alphabet.length)];
            }
            fuzzerTestOneInput(input);
        }
    }

    @Test
    void anInvalidByteInAnAlignedRowDoesNotLeadIntoTheNextRows() {
        String rows = "\377\"\n\"\"\nK" + "\0".repeat(6) + "\377".repeat(7) + "\0\0+\0\0,\0\0\0\0\0 \0";
        fuzzerTestOneInput(("\377\026" + rows).getBytes(ISO_8859_1));
    }

    /** The first byte chooses the dialect, and the second where the buffer ends. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length < 2) {
            return;
        }
        Dialect dialect = dialectOf(input[0]);
        byte[] text = Arrays.copyOfRange(input, 2, input.length);
        List<String> rows = scan(text, dialect, text.length);

        int cut = (input[1] & 0xFF) % (text.length + 1);
        assertThat(scan(text, dialect, cut > 0 && text[cut - 1] == '\r' ? 0 : cut))
                .isEqualTo(rows);
        if (dialect.layout() != Dialect.Layout.ALIGNED) {
            assertThat(parseFully(text, dialect)).isEqualTo(rows);
        }
    }

    private static Dialect dialectOf(byte choice) {
        int layout = choice >> 6 & 3;
        return new Dialect(
                layout == 3 ? Dialect.Layout.ALIGNED : layout == 2 ? Dialect.Layout.BLANKS : Dialect.Layout.DELIMITED,
                layout > 1 ? "" : DELIMITERS.get(choice & 7),
                (choice & 24) == 24 ? Dialect.NONE : '"',
                (choice & 24) == 8 || (choice & 56) == 56 ? '\\' : Dialect.NONE,
                Dialect.NONE,
                (choice & 32) != 0,
                (choice & 24) == 16,
                List.of("", "a"),
                layout == 3 ? List.of(0, 2, 4, 6) : List.of(),
                Advice.ANY_TABLE);
    }

    private static List<String> scan(byte[] text, Dialect dialect, int firstBufferEnd) {
        List<String> rows = new ArrayList<>();
        RowScanner scanner = new RowScanner(dialect);
        int position = 0;
        int line = 0;
        for (boolean isLast : List.of(false, true)) {
            int end = isLast ? text.length : firstBufferEnd;
            scanner.reset(withStaleSlack(text, end), position, end, isLast);
            for (RowScanner.Found found = scanner.next(); found != RowScanner.Found.NOTHING; found = scanner.next()) {
                rows.add(line + scanner.rowLine() + ": "
                        + (found == RowScanner.Found.ROW ? show(scanner) : scanner.fault()));
            }
            position = scanner.position();
            line += scanner.linesRead();
        }
        assertThat(position).isEqualTo(text.length);
        return rows;
    }

    private static List<String> parseFully(byte[] text, Dialect dialect) {
        List<String> rows = new ArrayList<>();
        byte[] bytes = withStaleSlack(text, text.length);
        RowBuilder row = new RowBuilder();
        for (int at = 0, end; at < text.length; at = Lines.after(bytes, end, text.length)) {
            String line = Lines.countEnds(bytes, 0, at) + ": ";
            try {
                end = new DelimitedParser(dialect).parse(bytes, at, text.length, true, row);
                rows.add(line + show(row));
                assertReadsBack(row, dialect.delimiter().isEmpty() ? "," : dialect.delimiter());
            } catch (BadRowException e) {
                end = Lines.endOf(bytes, at, text.length);
                rows.add(line + e.reason());
            }
        }
        return rows;
    }

    private static void assertReadsBack(RowBuilder row, String delimiter) {
        Speller speller = new Speller(new TextStyle(delimiter, '"', Dialect.NONE, "", false));
        Block line = new Block();
        Value value = new Value();
        for (int field = 0; field < row.count(); field++) {
            row.read(field, value);
            assertThat(speller.append(value, line)).isTrue();
            if (field + 1 < row.count()) {
                speller.appendDelimiter(line);
            }
        }
        Dialect written = new Dialect(
                Dialect.Layout.DELIMITED,
                delimiter,
                '"',
                Dialect.NONE,
                Dialect.NONE,
                true,
                false,
                List.of(""),
                List.of(),
                Advice.ANY_TABLE);
        RowBuilder back = new RowBuilder();
        try {
            assertThat(new DelimitedParser(written).parse(line.bytes(), 0, line.length(), true, back))
                    .isEqualTo(line.length());
        } catch (BadRowException e) {
            throw new AssertionError(e);
        }
        assertThat(valuesOf(back)).isEqualTo(valuesOf(row));
    }

    /** A reused buffer has old text after its end. */
    private static byte[] withStaleSlack(byte[] text, int end) {
        byte[] bytes = Arrays.copyOf(text, end + Bytes.SLACK);
        Arrays.fill(bytes, end, bytes.length, (byte) "\",\n".charAt(end % 3));
        return bytes;
    }

    private static String show(Fields row) {
        List<Integer> kinds = new ArrayList<>();
        Value value = new Value();
        for (int field = 0; field < row.count(); field++) {
            row.read(field, value);
            kinds.add(value.kind());
        }
        return kinds + " " + valuesOf(row);
    }

    private static List<String> valuesOf(Fields row) {
        List<String> values = new ArrayList<>();
        Value value = new Value();
        for (int field = 0; field < row.count(); field++) {
            row.read(field, value);
            values.add(value.isNull() ? null : new String(value.bytes(), value.from(), value.length(), ISO_8859_1));
        }
        return values;
    }
}
