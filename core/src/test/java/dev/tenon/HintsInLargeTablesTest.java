package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hints come from bounded samples, and must still find a small fault in a large table and stay silent without one. */
class HintsInLargeTablesTest {
    private static final int ROWS = 1_000_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"case, id, ID", "case, Straße, STRASSE", "number, '', 00"})
    void findsAFaultInTwoThousandRowsOfAMillion(String cause, String usual, String faulty) throws IOException {
        // A tenth of the left is unmatched for no reason but that the right lacks it.
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k",
                                ROWS,
                                row -> (row >= 500_000 && row < 502_000 ? faulty : usual) + (row + 100_000)),
                        Lines.table(folder.resolve("r.csv"), "k", ROWS, row -> usual + row))
                .on("k");

        for (long memory : List.of(16L << 20, 256L << 20)) {
            JoinResult result = join.memory(memory).run();
            assertThat(result.execution().spilledBytes() > 0).isEqualTo(memory == 16 << 20);
            assertThat(result.hints()).extracting(Hint::cause).containsExactly(cause);
            Matcher estimate = Pattern.compile("^about ([\\d,]+) unmatched rows of l")
                    .matcher(result.hints().get(0).message());
            assertThat(estimate.find()).isTrue();
            assertThat(Integer.parseInt(estimate.group(1).replace(",", ""))).isBetween(700, 5_000);
        }
    }

    @Test
    void findsOneMisspelledKeyThatManyRowsHave() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k", ROWS, row -> row % 500 == 0 ? "ID77" : "id" + row),
                        Lines.table(folder.resolve("r.csv"), "k", ROWS, row -> "id" + row))
                .on("k");
        for (long memory : List.of(16L << 20, 256L << 20)) {
            assertThat(join.memory(memory).run().hints())
                    .singleElement()
                    .extracting(Hint::message)
                    .asString()
                    .contains("2,000 unmatched rows of l", "\"ID77\", \"id77\"");
        }
    }

    /** A tenth of the left is unmatched for no reason but that the right lacks it. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 40, 200})
    void findsTwoThousandRowsThatWantAFewOddRightKeys(int oddKeys) throws IOException {
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k",
                                ROWS,
                                row -> "" + (row % 500 == 0 ? 1 + row / 500 % oddKeys : row + 100_000)),
                        Lines.table(folder.resolve("r.csv"), "k", ROWS, row -> (row < oddKeys ? "00" : "") + (row + 1)))
                .on("k");
        for (long memory : List.of(16L << 20, 256L << 20)) {
            assertThat(join.memory(memory).run().hints())
                    .extracting(Hint::option)
                    .containsExactly("--match number");
        }
    }

    @Test
    void estimatesDatesThoughTheirSpellingsAreSampledApart() throws IOException {
        DateTimeFormatter dayFirst = DateTimeFormatter.ofPattern("dd/MM/yyyy");
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k",
                                9_000,
                                row -> LocalDate.ofEpochDay(row).format(dayFirst)),
                        Lines.table(folder.resolve("r.csv"), "k", 20_000, row -> "" + LocalDate.ofEpochDay(row)))
                .on("k");
        assertThat(join.run().hints().get(0).message()).matches("about (8,[0-9]|9,0)00 unmatched rows of l .*");
    }

    @Test
    void findsTheFaultOfAFewKeysThatALargeTableDoesNotMatch() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k", 50, row -> (row < 3 ? "00" : "") + (row + 1) * 1_000),
                        Lines.table(folder.resolve("r.csv"), "k", 300_000, row -> "" + row))
                .on("k");
        assertThat(join.run().hints())
                .singleElement()
                .extracting(Hint::message)
                .asString()
                .startsWith("3 unmatched rows of l differ only in leading zeros");
    }

    /** The right is so much the larger that it streams past a filter of the left's keys, and is never in a table. */
    @ParameterizedTest
    @CsvSource({"00, number", "ID-, affix"})
    void findsTheFaultOfAShortListThatIsLookedUp(String prefix, String cause) throws IOException {
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"), "k", 50, row -> (row < 40 ? prefix : "") + (row + 1) * 15_000),
                        Lines.table(folder.resolve("r.csv"), "k", ROWS, row -> "" + row))
                .on("k")
                .memory(16 << 20);

        assertThat(join.run().hints()).extracting(Hint::cause).containsExactly(cause);
    }

    @Test
    void namesAHeavierKeyThatComesAfterADominantOne() throws IOException {
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k",
                                600_000,
                                row -> row < 200_000 ? "0" : "" + (1 + row % 4 / 3)),
                        Lines.table(folder.resolve("r.csv"), "k", 6, row -> "" + row / 2))
                .on("k");

        assertThat(join.run().hints().get(0).example()).matches("\"1\": about (29|30|31)0,000 rows of l times 2 of r");
        assertThat(join.profileKeys().threads(1).run().keys().get(0).heaviestKeys())
                .containsExactly(
                        new KeyProfile.HeavyKey("1", 300_000, 2),
                        new KeyProfile.HeavyKey("0", 200_000, 2),
                        new KeyProfile.HeavyKey("2", 100_000, 2));
    }

    @Test
    void namesTheManyToManyKeyThatHeavierOneToManyKeysWouldHide() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k", 22, row -> "" + Math.min(row, 20)),
                        Lines.table(folder.resolve("r.csv"), "k", 20 * 50 + 3, row -> "" + row / 50))
                .on("k");
        assertThat(join.run().hints())
                .singleElement()
                .extracting(Hint::example)
                .isEqualTo("\"20\": 2 rows of l times 3 of r");
    }

    @Test
    void countsARightRowOnceThoughWorkersRaceToMarkIt() throws IOException {
        // Each chunk of the left has the same keys in the same order, so that workers come to them together.
        Join join = Forcing.withSeams(
                Join.of(
                                Lines.table(
                                        folder.resolve("l.csv"), "k", 8 * 4_000, row -> "" + (100_000 + row % 4_000)),
                                Lines.table(folder.resolve("r.csv"), "k", 9_000, row -> "" + (100_000 + row / 2)))
                        .on("k"),
                seams -> seams.sizing = new Sizing(8, 1 << 24, 4_000 * "100000\n".length(), 1 << 16));
        for (int run = 0; run < 40; run++) {
            assertThat(join.run().tables().get(1).matched()).isEqualTo(8_000);
        }
    }

    @Test
    void countsAFrequentKeyAndTheRestTogether() throws IOException {
        Join join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k",
                                200_000,
                                row -> row % 100 == 0 ? "07" : (row % 10 == 1 ? "0" : "") + row),
                        Lines.table(folder.resolve("r.csv"), "k", 200_000, row -> "" + row))
                .on("k");
        assertThat(join.run().hints().get(0).message()).matches("about 2[0-4],000 unmatched rows of l .*");
    }

    @Test
    void isSilentWhenRowsAreSimplyUnmatchedOrOneToMany() throws IOException {
        Join join = Join.of(
                        Lines.table(folder.resolve("l.csv"), "k", 200_000, row -> "Ab-0" + row + ".5"),
                        Lines.table(folder.resolve("r.csv"), "k", 200_000, row -> "Ab-0" + (150_000 + row / 2) + ".5"))
                .on("k");
        assertThat(join.run().hints()).isEmpty();
    }
}
