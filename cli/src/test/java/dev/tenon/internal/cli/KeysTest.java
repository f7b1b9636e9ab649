package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.FoundKeys;
import dev.tenon.Join;
import dev.tenon.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
    private final Random random = new Random(7);

    @TempDir
    Path folder;

    private String write(String name, String header, Stream<String> rows) throws IOException {
        Path file = folder.resolve(name);
        OutputStream stored = Files.newOutputStream(file);
        try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
            out.write(Stream.concat(Stream.of(header), rows)
                    .collect(Collectors.joining("\n", "", "\n"))
                    .getBytes(UTF_8));
        }
        return file.toString();
    }

    private String write(String name, String header, int count, IntFunction<String> rows) throws IOException {
        return write(name, header, IntStream.rangeClosed(1, count).mapToObj(rows));
    }

    private String word() {
        return "w" + Long.toHexString(random.nextLong());
    }

    /** The options of each line. */
    private static List<String> keysOf(String... tables) {
        Call call = Call.of(Stream.concat(Stream.of("keys"), Stream.of(tables)).toList());
        assertThat(call.status()).as(call.err()).isZero();
        return call.out()
                .lines()
                .map(line -> line.substring(0, line.indexOf("  # ")).strip())
                .toList();
    }

    @Test
    void codesThatRepeatOnBothSidesAreAKeyIfTheirNamesShareAWord() throws IOException {
        String beacons = write("beacons.csv", "associated_airport", 900, row -> "K" + row % 300);
        String radios = write("radios.csv", "airport_ident", 1500, row -> "K" + (100 + row % 500));
        assertThat(keysOf(beacons, radios)).containsExactly("--on associated_airport=airport_ident");
        assertThat(keysOf(beacons, write("other.csv", "shelf", 1500, row -> "K" + (100 + row % 500))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k,a/A1,x/B2,y/C3,z                         | b,ref/p,C3/q,A1/r,B2                     | --on k=ref
            k/007/012/345                              | k/7/345/12                               | --on k --match number
            mail/a@b.c/D@e.f/g@h.i                     | mail/A@B.C/d@e.f/G@h.i                   | --on mail --match ignore-case
            firm/Acme Inc./Café Nord/The Oak           | firm/ACME/cafe nord/Oak                  | --on firm --match name
            day/31.01.2024/15.02.2024/01.03.2024       | day/2024-01-31/2024-02-15/2024-03-01     | --on day --match date --date-format l=dd.MM.yyyy
            v;w/1.234,50;a/7,25;b/19,90;c              | v/1234.5/7.25/19.9                       | --on v --match number --decimal l=,
            Report for May/k,a/A1,x/B2,y/C3,z          | k/C3/A1/B2                               | --on k
            "a,b",c/A1,x/B2,y/C3,z                     | 2024,d/C3,p/A1,q/B2,r                    | --on '"a,b"="2024"'
            a<b,c/A1,x/B2,y/C3,z                       | -d,e/C3,p/A1,q/B2,r                      | --on '"a<b"="-d"'
            k,k/x,A1/y,B2/z,C3                         | k,b/C3,p/A1,q/B2,r                       | --on 2=k --header l=yes
            yr,mon,v/2023,01,a/2023,02,b/2024,01,c     | month,year,w/1,2023,p/2,2023,q/1,2024,r  | --on yr=year,mon=month --match mon=number
            id,name/1,nut/2,bolt/3,pin                 | id,name/1,nut/2,bolt/3,pin               | --on id
            """)
    void theBestKeyCanBePastedAndMatchesEveryRow(String left, String right, String expected) throws IOException {
        String one = write("l.csv", left.replace('/', '\n'), Stream.of());
        String other = write("r.csv", right.replace('/', '\n'), Stream.of());
        assertThat(keysOf(one, other)).first().isEqualTo(expected);
        Call refused = Call.of(List.of("join", one, other));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).endsWith(expected + "\n");

        List<String> join = new ArrayList<>(List.of("join", one, other, "--require-match", "l", "--validate", "1:1"));
        join.addAll(List.of(expected.replace("'", "").split(" ", -1)));
        Call joined = Call.of(join);
        assertThat(joined.status()).as(joined.err()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"id, id, 1, 500", "id, id, 10, 40", "row, n, 1, 200", "ticket, invoice, 1, 200"})
    void unrelatedCountersAreNoKey(String left, String right, int step, int rows) throws IOException {
        String one =
                write("l.csv", left + ",qty,a", 200, row -> row * step + "," + (1 + random.nextInt(9)) + "," + word());
        String other = write("r.csv", right + ",b", rows, row -> row * step + "," + word());
        assertThat(keysOf(one, other)).isEmpty();
        assertThat(Call.of(List.of("join", one, other)).err()).doesNotContain("likeliest");
    }

    @Test
    void aCounterIsTheKeyOfAColumnThatNamesItsTable() throws IOException {
        String orders = write(
                "orders.csv",
                "id,qty,cust_no",
                300,
                row -> row + "," + (1 + random.nextInt(60)) + "," + (1 + random.nextInt(90)));
        assertThat(keysOf(orders, write("customers.csv", "id,name", 300, row -> row + "," + word())))
                .containsExactly("--on cust_no=id");
    }

    @ParameterizedTest
    @ValueSource(strings = {".csv", ".csv.gz"})
    void tablesPastTheSampleOverlapInAnyOrder(String extension) throws IOException {
        List<String> keys = Stream.generate(this::word).limit(200_000).sorted().toList();
        String left = write("l" + extension, "row,token", 200_000, row -> row + "," + keys.get(row - 1));
        String right = write("r" + extension, "row,handle", 100_000, row -> row + "," + keys.get(200_000 - row));
        Join join = Join.of(Table.of(left), Table.of(right));
        FoundKeys found = join.threads(3).findKeys();
        assertThat(found.scanned()).isTrue();
        assertThat(found.counters()).containsExactly("row");
        assertThat(found.keys()).singleElement().satisfies(key -> {
            assertThat(key.options()).isEqualTo("--on token=handle");
            assertThat(key.left().matchedShare()).isBetween(0.48, 0.52);
            assertThat(key.right()).isEqualTo(new FoundKeys.Side(1, 1));
        });
        assertThat(join.threads(1).findKeys().keys()).isEqualTo(found.keys());
    }

    @Test
    void oneTableIsDescribedAndItsTextStaysText() throws IOException {
        Call call = Call.of(List.of("keys", write("t.csv", "k;v\n1;\033[2J\n2;\n3;\033[2J\n4;b", Stream.of())));
        assertThat(call.out()).isEqualTo("""
                read t: csv, delimiter ";", header line 1; all 4 rows

                column  type  blank  distinct  examples
                k       text  0%     unique    1 | 2 | 3
                v       text  25.0%  2         \\u001b[2J | b
                """);
    }

    @Test
    void tablesWithNoRowsHaveNoKey() throws IOException {
        assertThat(keysOf(write("l.csv", "k,a", Stream.of()), write("r.csv", "k\nx", Stream.of())))
                .isEmpty();
    }
}
