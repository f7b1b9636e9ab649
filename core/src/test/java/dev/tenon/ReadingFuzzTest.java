package dev.tenon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/**
 * Any file gives rows or one of tenon's errors, the same at any chunk size, and the rows read back as they were written.
 * It is a Jazzer target too. From the project's root:
 *
 * <pre>
 * mvn -q -pl core test-compile dependency:copy-dependencies
 * mvn -q -pl core dependency:copy -Dartifact=com.code-intelligence:jazzer:0.30.0
 * mvn -q -pl core dependency:copy -Dartifact=com.code-intelligence:jazzer-api:0.30.0
 * cd core/target; java -cp 'classes:test-classes:dependency/*' com.code_intelligence.jazzer.Jazzer \
 *     --target_class=dev.tenon.ReadingFuzzTest '--instrumentation_includes=dev.tenon.**' -max_total_time=60
 * </pre>
 */
public class ReadingFuzzTest {
    private static final List<UnaryOperator<Table>> OPTIONS = List.of(
            table -> table,
            table -> table.header(false),
            table -> table.header(true),
            table -> table.skip(1),
            table -> table.names("k", "a"),
            table -> table.fieldCount(2, 5),
            table -> table.nullText("a"),
            table -> table.escape('\\'),
            Table::noQuote,
            table -> table.delimiter("blanks"),
            table -> table.delimiter("::"),
            table -> table.format(Format.ALIGNED),
            table -> table.format(Format.HIVE),
            table -> table.format(Format.CSV),
            table -> table.format(Format.TSV),
            table -> table.encoding(Charset.forName("GBK")));

    @Test
    void randomFiles() throws IOException {
        Random random = new Random(3);
        String[] pieces = {
            "k", "k", "a", "1", ",", ",", ";", "\t", ":", " ", "\"", "\\", "\n", "\n", "\r", "\001", "\303\251"
        };
        for (int round = 0; round < 200; round++) {
            StringBuilder input =
                    new StringBuilder().append((char) random.nextInt(256)).append((char) random.nextInt(256));
            random.ints(random.nextInt(30), 0, pieces.length).forEach(piece -> input.append(pieces[piece]));
            fuzzerTestOneInput(input.toString().getBytes(ISO_8859_1));
        }
    }

    /** The first byte chooses two options, and the second the key and the chunk size. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length < 2) {
            return;
        }
        Path file = Files.write(Files.createTempFile("fuzz", ".txt"), Arrays.copyOfRange(input, 2, input.length));
        Path nothing = Files.writeString(Files.createTempFile("nothing", ".txt"), "z\n");
        try {
            Table table = OPTIONS.get(input[0] & 15)
                    .andThen(OPTIONS.get(input[0] >> 4 & 15))
                    .apply(Table.of(file));
            Join join = everyRowOf(table, input[1] < 0 ? "1" : "k", nothing).rejects("/dev/null");
            Join chunked = Forcing.withSeams(join, seams -> {
                seams.sizing = new Sizing(1, 1 << 20, 1 + (input[1] & 31), 64);
                seams.rendersEarly = (input[1] & 32) != 0;
            });
            assertThat(outcome(chunked)).isEqualTo(outcome(join));

            List<List<String>> rows;
            try {
                rows = rowsOf(join);
            } catch (TenonException refused) {
                return;
            }
            ByteArrayOutputStream csv = new ByteArrayOutputStream();
            join.to(Output.of(csv).format(Format.CSV).header(true).nullText("")).run();
            // A first name such as sep=; is what Excel takes for the delimiter, and so does tenon.
            if (csv.toString(UTF_8).toLowerCase(Locale.ROOT).contains("sep=")) {
                return;
            }
            Table written = Table.of(Files.write(file, csv.toByteArray()))
                    .delimiter(",")
                    .header(true)
                    .encoding(UTF_8);
            assertThat(rowsOf(everyRowOf(written, "1", nothing))).isEqualTo(rows);
        } finally {
            Files.delete(file);
            Files.delete(nothing);
        }
    }

    private static Join everyRowOf(Table table, String key, Path nothing) {
        return Join.of(table.as("t"), Table.of(nothing))
                .on(key + "=z")
                .kind(JoinKind.ANTI)
                .threads(1);
    }

    private static String outcome(Join join) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            return join.to(Output.of(out)).run().tables() + out.toString(UTF_8);
        } catch (TenonException e) {
            return e.getMessage();
        }
    }

    /** Without the rows of only blanks and nulls, which a reader passes over. */
    private static List<List<String>> rowsOf(Join join) {
        List<List<String>> rows = new ArrayList<>();
        try (Rows all = join.rows()) {
            all.forEach(rows::add);
        }
        rows.removeIf(row -> row.stream().allMatch(value -> value == null || value.isBlank()));
        return rows;
    }
}
