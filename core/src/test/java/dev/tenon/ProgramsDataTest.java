package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tables, keys and rows that are a program's values, and not files or text. */
@Timeout(60)
class ProgramsDataTest {
    private static final Table NAMES =
            Table.ofRows("names", List.of("k", "name"), List.of(List.of(1, "Ada"), List.of(2, "Bo")));

    private static Table stream(String name, String text) {
        return Table.of(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static List<List<String>> rowsOf(Join join) {
        try (Rows rows = join.rows()) {
            return rows.stream().toList();
        }
    }

    @Test
    void rowsAreReadByName() {
        try (Rows rows = Join.of(stream("a.csv", "k,v\n1,x\n3,y\n2,z\n"), NAMES)
                .on("k")
                .kind(JoinKind.LEFT)
                .rows()) {
            NamedRow first = rows.byName().iterator().next();
            assertThat(first.toMap()).containsExactly(entry("k", "1"), entry("v", "x"), entry("name", "Ada"));
            assertThat(first).containsExactly("1", "x", "Ada");
            assertThatThrownBy(() -> first.get("nme"))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("Did you mean");
            assertThat(rows.streamByName().map(row -> row.get("name"))).containsExactly(null, "Bo");
        }
    }

    @Test
    void aStreamServesOneRunEvenOnBothSides() {
        Table table = stream("a.tsv", "k\tv\n1\tx,y\n");
        Join join = Join.of(table, table.as("b")).on("k");
        assertThat(rowsOf(join)).containsExactly(List.of("1", "x,y", "x,y"));
        assertThatThrownBy(join::run).isInstanceOf(UsageException.class).hasMessageContaining("an earlier run");
    }

    @Test
    void streamsAreNotTheFilesOfTheirNames(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "older");
        Join.of(stream(file.toString(), "k,v\n1,x\n"), stream(file.toString(), "k,w\n1,y\n"))
                .on("k")
                .to(Output.of(file))
                .run();
        assertThat(file).hasContent("k,v,w\n1,x,y\n");
        assertThatThrownBy(Join.of(stream("b.csv", "k\tv\n1\t2\n1\t2\t3\n").delimiter("\t"), NAMES)
                        .on("k")::run)
                .hasMessageStartingWith("b.csv, line 3");
    }

    @Test
    void anyTextAndEveryRowInMemoryComesOutAsItWentIn() {
        String[] pieces = {
            "\"", "\\", "\\N", ",", "\n", "\r", "\t", " ", "k", "c0", "#", "\0", "\uFEFF", "é", "sep=", "PAR1", "😀"
        };
        Table one = Table.ofRows("one", List.of("one"), List.of(List.of(1)));
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            List<String> columns =
                    IntStream.range(0, 1 + seed % 3).mapToObj(n -> "c" + n).toList();
            List<List<String>> rows = new ArrayList<>();
            for (int row = seed < 3 ? 5000 : random.nextInt(5); row > 0; row--) {
                List<String> values = new ArrayList<>();
                while (values.size() < columns.size()) {
                    StringBuilder text = new StringBuilder();
                    random.ints(random.nextInt(3), 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
                    values.add(random.nextInt(3) == 0 ? null : text.toString());
                }
                rows.add(values);
            }
            Join join = Join.of(Table.ofRows("t", columns, rows), one).kind(JoinKind.CROSS);
            assertThat(rowsOf(join.select("t.*"))).as("seed " + seed).isEqualTo(rows);
            assertThat(join.run().hints()).as("seed " + seed).isEmpty();
        }
    }

    @Test
    void noFirstRowInMemoryIsTakenForSomethingElse() {
        for (String first : List.of("sep=", "PAR1", "\uFEFFx", "k", "#k", "{", "<html>", " ")) {
            List<List<String>> rows = List.of(Arrays.asList(first, null), List.of("1", "2"));
            Join join =
                    Join.of(Table.ofRows("t", List.of("k", "v"), rows), NAMES).on("k");
            assertThat(rowsOf(join.kind(JoinKind.LEFT).select("t.*"))).isEqualTo(rows);
        }
    }

    @Test
    void valuesAreTheirTextAndOneJoinFeedsAnother() {
        Table table = Table.ofRows(
                "t", List.of("k", "n", "day"), List.of(List.of(2L, new BigDecimal("1E+3"), LocalDate.of(2024, 3, 1))));
        try (Rows first = Join.of(table, NAMES).on("k").rows()) {
            assertThat(rowsOf(Join.of(Table.ofRows("first", first.columns(), first), NAMES)
                            .on("k", "name")))
                    .containsExactly(List.of("2", "1000", "2024-03-01", "Bo"));
        }
    }

    @Test
    void rowsThatCannotBeReadAreNamed() {
        for (List<?> bad : List.of(List.of(1, 2), List.of("\uD800"), List.of(new byte[1]))) {
            Table table = Table.ofRows("t", List.of("k"), List.of(List.of(1), bad));
            assertThatThrownBy(Join.of(table, NAMES).on("k")::run)
                    .isInstanceOf(DataException.class)
                    .hasMessageStartingWith("t: row 2 h");
        }
        assertThatThrownBy(() -> NAMES.delimiter(";")).isInstanceOf(UsageException.class);
    }

    @Test
    void aKeysNamesAreLiteral() {
        List<String> odd = Arrays.asList("2", "a,b", "x=y", "say \"hi\"", "names.k", "lower(k)", "*", " k ", "it's");
        for (String name : odd) {
            Table table = Table.ofRows("t", List.of(name, "other"), List.of(List.of(1, 2)));
            for (Key key : List.of(Key.of(name, "k"), Key.of(name, "k").between("t", "names"), Key.at(1))) {
                assertThat(rowsOf(Join.of(table, NAMES).on(key).select("name")))
                        .as(key.toString())
                        .containsExactly(List.of("Ada"));
            }
            assertThat(Join.of(table, table.as("u"))
                            .on(Key.of(name), Key.at(2, 2))
                            .run()
                            .rowsWritten())
                    .isEqualTo(1);
        }
    }

    @Test
    void diffAndUpdateTakeThemToo() {
        Table later = Table.ofRows("later", List.of("k", "name"), List.of(List.of(1, "Ada"), List.of(2, "Cy")));
        try (Rows rows = Update.of(NAMES, later).on(Key.of("k")).asJoin().rows()) {
            assertThat(rows.streamByName().map(row -> row.get("name"))).containsExactly("Ada", "Cy");
        }
        assertThat(Diff.of(NAMES, later).on(Key.at(1)).run().changed()).isEqualTo(1);
    }

    @Test
    void aHintHasItsCauseAsAConstant() {
        assertThat(Join.of(stream("a.csv", "name\nADA\nBO\n"), NAMES)
                        .on("name")
                        .run()
                        .hints())
                .extracting(Hint::kind)
                .containsExactly(Hint.Kind.CASE);
        assertThat(new Hint("many-to-many", "", "", "").kind()).isEqualTo(Hint.Kind.MANY_TO_MANY);
    }
}
