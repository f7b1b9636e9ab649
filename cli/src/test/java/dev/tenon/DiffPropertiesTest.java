package dev.tenon;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded tables through diff and update, in memory, spilled, and on Hadoop. */
class DiffPropertiesTest {
    private static final List<String> NAMES = List.of("k", "a", "b", "c");
    private static final List<String> TEXTS = List.of(
            "",
            "x",
            "X",
            "x ",
            " ",
            "007",
            "7",
            "7.0",
            "1e3",
            "a,b",
            "a",
            ",b",
            "say \"hi\"",
            "two\nlines",
            "Köln",
            "NA",
            "2024-03-01");

    @TempDir
    Path folder;

    private int files;

    enum Way {
        IN_MEMORY(20),
        SPILLED(10),
        HADOOP(2);

        final int seeds;

        Way(int seeds) {
            this.seeds = seeds;
        }

        Join of(Join join) {
            return switch (this) {
                case IN_MEMORY -> join;
                case SPILLED -> join.with(request -> request.resources.seams.sizing = new Sizing(2, 4 << 10, 256, 256));
                case HADOOP ->
                    join.engine(Engine.HADOOP).strategy(Strategy.REDUCE_SIDE).reducers(3);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTableNeverDiffersFromItselfShuffled(Way way) throws IOException {
        for (int seed = 0; seed < way.seeds; seed++) {
            Dice dice = new Dice(seed);
            List<List<String>> rows = rows(dice, index -> dice.any(TEXTS));
            Table one = write(rows, dice);
            dice.shuffle(rows);
            Diff diff = Diff.of(one, write(rows, dice)).requireSame();
            diff = seed % 2 == 0 ? diff.on("k") : diff;
            diff = dice.oneIn(2) ? diff.within("a", "1000").match("b", Match.IGNORE_CASE) : diff;
            assertThat(way.of(diff.asJoin()).run().diff().orElseThrow().same())
                    .as("seed " + seed)
                    .isEqualTo(rows.size());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"IN_MEMORY", "HADOOP"})
    void aTableNeverDiffersFromItsCopyInAnyFormat(Way way) throws IOException {
        Dice dice = new Dice(7);
        List<List<String>> rows = rows(dice, index -> "" + dice.below(30));
        for (List<String> row : rows) {
            row.set(2, dice.pick("", "0.10", "-3", "19.9", "1200.00"));
            row.set(3, dice.pick("", "2024-03-01", "1969-12-31"));
        }
        Table original = write(rows, dice).as("t");
        for (String extension : List.of("tsv.gz", "jsonl", "json", "parquet", "xlsx")) {
            Path copy = folder.resolve("copy." + extension);
            Join copying = Join.sql("select * from t", original).to(Output.of(copy));
            (extension.startsWith("tsv")
                            ? copying
                            : copying.type("k", "int").type("b", "decimal(9,3)").type("c", "date"))
                    .run();
            Diff diff = Diff.of(original, Table.of(copy)).requireSame();
            JoinResult result =
                    way.of((dice.oneIn(2) ? diff.on("k") : diff).asJoin()).run();
            assertThat(result.diff().orElseThrow().same()).as(extension).isEqualTo(rows.size());
        }
    }

    @ParameterizedTest
    @EnumSource
    void randomEditsAreFoundAndNoOthers(Way way) throws IOException {
        for (int seed = 0; seed < way.seeds; seed++) {
            Dice dice = new Dice(seed);
            Edited edited = edited(dice);
            Diff diff = Diff.of(write(edited.older, dice), write(edited.newer, dice))
                    .on("k")
                    .cells();
            assertLines(way, diff.asJoin(), edited.log, seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void identicalRowsPairFirstAndTheRestInOrder(Way way) throws IOException {
        for (int seed = 0; seed < way.seeds; seed++) {
            Dice dice = new Dice(seed);
            List<List<String>> older = repetitive(dice);
            List<List<String>> newer = repetitive(dice);
            Diff diff = Diff.of(write(older, dice), write(newer, dice)).on("k").cells();
            List<List<String>> unpaired = new ArrayList<>(older);
            unpaired.removeIf(newer::remove);
            List<List<String>> log = new ArrayList<>();
            for (List<String> row : unpaired) {
                List<String> partner = newer.stream()
                        .filter(other -> other.get(0).equals(row.get(0)))
                        .findFirst()
                        .orElse(null);
                newer.remove(partner);
                log.addAll(linesOf(row, partner));
            }
            newer.forEach(row -> log.add(List.of("added", row.get(0), "", "", "")));
            assertLines(way, diff.asJoin(), log, seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void updatingOldFromNewLeavesOnlyTheRemovedRows(Way way) throws IOException {
        for (int seed = 0; seed < way.seeds; seed++) {
            Dice dice = new Dice(seed);
            Edited edited = edited(dice);
            Table newer = write(edited.newer, dice);
            Path updated = folder.resolve("updated.csv");
            Path log = folder.resolve("log.csv");
            Update update =
                    Update.of(write(edited.older, dice), newer).on("k").insert().writeBlanks();
            way.of(update.changes(Output.of(log)).to(Output.of(updated)).asJoin())
                    .run();

            List<List<String>> removed = new ArrayList<>(edited.log);
            removed.removeIf(line -> !line.get(0).equals("removed"));
            edited.log.removeAll(removed);
            assertThat(read(Diff.of(Table.of(updated), newer).on("k").cells().asJoin()))
                    .containsExactlyInAnyOrderElementsOf(removed);
            assertThat(read(Join.sql("select * from log", Table.of(log))))
                    .containsExactlyInAnyOrderElementsOf(edited.log);
        }
    }

    @Test
    void thousandsOfColumnsAreEachCounted() throws IOException {
        int width = 3_000;
        String header =
                IntStream.range(0, width).mapToObj(column -> "c" + column).collect(joining(",", "", "\n"));
        Path older = Files.writeString(folder.resolve("a.csv"), header + "1" + ",x".repeat(width - 1) + "\n");
        Path newer = Files.writeString(folder.resolve("b.csv"), header + "1" + ",y".repeat(width - 1) + "\n");
        assertThat(Diff.of(Table.of(older), Table.of(newer)).on("c0").run().columns())
                .hasSize(width - 1);
        assertThat(Update.of(Table.of(older), Table.of(newer)).on("c0").run().columns())
                .hasSize(width - 1);
    }

    @Test
    void aDiffTakesNoColumnsOfTheCallersOwn() throws IOException {
        Table table = write(List.of(), new Dice(0));
        assertThatThrownBy(Diff.of(table, table).asJoin().select("k")::run).isInstanceOf(UsageException.class);
        Join update = Update.of(table, table).on("k").asJoin();
        assertThatThrownBy(update.minScore(0.9)::run).hasMessage("an update pairs rows in its own way");
        assertThatThrownBy(update.review(Output.of(folder.resolve("review.csv")))::run)
                .hasMessage("an update pairs rows in its own way");
    }

    /** Two tables with unique keys, and the lines of {@code --cells} that lead from one to the other. */
    private record Edited(List<List<String>> older, List<List<String>> newer, List<List<String>> log) {}

    private static Edited edited(Dice dice) {
        List<List<String>> older = rows(dice, index -> "k" + index);
        List<List<String>> newer = new ArrayList<>();
        List<List<String>> log = new ArrayList<>();
        for (List<String> row : older) {
            List<String> copy = dice.oneIn(10) ? null : new ArrayList<>(row);
            while (copy != null && dice.oneIn(3)) {
                copy.set(1 + dice.below(3), dice.any(TEXTS));
            }
            log.addAll(linesOf(row, copy));
            if (copy != null) {
                newer.add(copy);
            }
        }
        dice.shuffle(newer);
        for (int added = 0; dice.below(4) > 0; added++) {
            newer.add(List.of("n" + added, dice.any(TEXTS), dice.any(TEXTS), ""));
            log.add(List.of("added", "n" + added, "", "", ""));
        }
        return new Edited(older, newer, log);
    }

    private static List<List<String>> linesOf(List<String> row, List<String> partner) {
        if (partner == null) {
            return List.of(List.of("removed", row.get(0), "", "", ""));
        }
        return IntStream.range(1, row.size())
                .filter(column -> !row.get(column).equals(partner.get(column)))
                .mapToObj(column ->
                        List.of("changed", row.get(0), NAMES.get(column), row.get(column), partner.get(column)))
                .toList();
    }

    private static List<List<String>> repetitive(Dice dice) {
        int keys = dice.pick(1, 8, 100);
        List<List<String>> rows = rows(dice, index -> dice.oneIn(10) ? "" : "" + dice.below(keys));
        rows.replaceAll(row -> List.of(row.get(0), dice.pick("p", "q", "", "a,b"), dice.pick("p", ""), "z"));
        return rows;
    }

    /** None is all blank, since such a line is no row. */
    private static List<List<String>> rows(Dice dice, IntFunction<String> key) {
        List<List<String>> rows = new ArrayList<>();
        for (int count = 1 + dice.below(300); rows.size() < count; ) {
            rows.add(new ArrayList<>(
                    List.of(key.apply(rows.size()), dice.any(TEXTS), dice.any(TEXTS), dice.pick("p", "q,r"))));
        }
        return rows;
    }

    /** Neither the delimiter nor the quoting may count. */
    private Table write(List<List<String>> rows, Dice dice) throws IOException {
        String delimiter = dice.pick(",", ",", ";");
        int quotedOneIn = dice.pick(1, 5, 1_000);
        StringBuilder text = new StringBuilder(String.join(delimiter, NAMES) + "\n");
        for (List<String> row : rows) {
            text.append(row.stream()
                    .map(cell -> Stream.of(delimiter, "\"", "\n").anyMatch(cell::contains) || dice.oneIn(quotedOneIn)
                            ? '"' + cell.replace("\"", "\"\"") + '"'
                            : cell)
                    .collect(joining(delimiter, "", "\n")));
        }
        return Table.of(Files.writeString(folder.resolve("t" + files++ + ".csv"), text))
                .delimiter(delimiter);
    }

    private static void assertLines(Way way, Join diff, List<List<String>> expected, int seed) {
        List<List<String>> lines = read(way.of(diff));
        if (way == Way.HADOOP) {
            assertThat(lines).as("seed " + seed).containsExactlyInAnyOrderElementsOf(expected);
        } else {
            assertThat(lines).as("seed " + seed).isEqualTo(expected);
        }
    }

    private static List<List<String>> read(Join join) {
        List<List<String>> lines = new ArrayList<>();
        try (Rows rows = join.rows()) {
            for (List<String> row : rows) {
                lines.add(row.stream().map(cell -> cell == null ? "" : cell).toList());
            }
        }
        return lines;
    }
}
