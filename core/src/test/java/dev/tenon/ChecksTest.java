package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The checks that a pipeline can fail on are exact, whichever path the join takes. */
class ChecksTest {
    @TempDir
    Path folder;

    private Join join;
    private Path out;

    @BeforeEach
    void writeTables() throws IOException {
        out = folder.resolve("out.csv");
        // The left repeats the unmatched key 150, at lines 152 and 202. Both tables repeat blank keys.
        join = Join.of(
                        Lines.table(
                                folder.resolve("l.csv"),
                                "k,a",
                                204,
                                row -> (row < 200 ? "" + row : row == 200 ? "150" : "") + ",p"),
                        Lines.table(folder.resolve("r.csv"), "k,b", 104, row -> (row < 102 ? "" + row : " ") + ",x"))
                .on("k")
                .to(Output.of(out));
    }

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void validateNamesTheKeyAndBothLines(Forcing forcing) {
        assertThatThrownBy(forcing.on(join.validate(Cardinality.ONE_TO_ONE))::run)
                .isInstanceOf(CheckFailedException.class)
                .hasMessageContainingAll("\"150\"", "l.csv, line 152 and line 202");
        assertThatThrownBy(forcing.on(join.validate(Cardinality.ONE_TO_MANY))::run)
                .isInstanceOf(CheckFailedException.class);
        assertThat(out).doesNotExist();
        assertThat(forcing.on(join.validate(Cardinality.MANY_TO_ONE)).run().rowsWritten())
                .isEqualTo(102);
    }

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void failAboveAllowsExactlyThatManyRows(Forcing forcing) {
        Join full = forcing.on(join.kind(JoinKind.FULL));
        assertThatThrownBy(full.failAbove(205)::run)
                .isInstanceOf(CheckFailedException.class)
                .hasMessageContaining("--fail-above");
        assertThat(out).doesNotExist();
        assertThat(full.failAbove(206).run().rowsWritten()).isEqualTo(206);
    }

    @Test
    void aFailedShareStillWritesTheUnmatchedRowsAndTheSummary() {
        Path lost = folder.resolve("lost.csv");
        Path summary = folder.resolve("summary.txt");
        Join checked = join.unmatched("r", Output.of(lost))
                .summaryFile(summary.toString(), result -> "" + result.rowsWritten());

        assertThatThrownBy(checked.requireMatch("l", 50.001)::run)
                .isInstanceOfSatisfying(
                        CheckFailedException.class,
                        failure -> assertThat(failure.result()).isPresent())
                .hasMessageContaining("102 of the 204 rows of l");
        assertThat(out).doesNotExist();
        assertThat(lost).hasContent("k,b\n ,x\n ,x\n");
        assertThat(summary).hasContent("102");
        assertThat(checked.requireMatch("l", 50).run().rowsWritten()).isEqualTo(102);
    }

    @Test
    void aCheckThatEndsTheJoinHasNoResultButStillWritesTheSummary() throws IOException {
        Path summary = Files.writeString(folder.resolve("summary.txt"), "old");
        Join checked = join.validate(Cardinality.ONE_TO_ONE)
                .requireMatch("r", 1)
                .summaryFile(
                        summary.toString(),
                        result -> result.published() + " " + result.tables() + " "
                                + result.checks().stream()
                                        .map(CheckResult::verdict)
                                        .toList());

        assertThatThrownBy(checked::run).isInstanceOfSatisfying(CheckFailedException.class, failure -> {
            assertThat(failure.option()).isEqualTo("--validate");
            assertThat(failure.result()).isEmpty();
        });
        assertThat(summary).hasContent("false [] [FAILED, NOT_REACHED]");
    }

    @Test
    void aSummaryThatCannotBeMadeHidesNoFailure() {
        Join checked = join.failAbove(1)
                .summaryFile(
                        folder.resolve("summary.txt").toString(),
                        result -> result.tables().get(0).name());

        assertThatThrownBy(checked::run).isInstanceOf(CheckFailedException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("l.csv", "r.csv");
    }

    @Test
    void aSummaryNeverSaysPublishedOfAnOutputThatIsNot() {
        Path summary = folder.resolve("summary.txt");
        // The summary is first made just before the output is put in its place.
        Join blocked = join.summaryFile(summary.toString(), result -> {
            assertThat(out.resolve("in-the-way").toFile().mkdirs()).isEqualTo(result.published());
            return result.published() + " " + result.rowsWritten();
        });

        assertThatThrownBy(blocked::run).isInstanceOf(DataException.class);
        assertThat(summary).hasContent("false 102");
    }

    @Test
    void resultsCompareByTheirCountsAndNotByTheirTimes() {
        JoinResult result = join.run();

        assertThat(result.published()).isTrue();
        assertThat(result.elapsed()).isPositive();
        assertThat(result)
                .isEqualTo(join.run())
                .hasSameHashCodeAs(join.run())
                .isNotEqualTo(join.kind(JoinKind.LEFT).run());
        assertThat(result.toString()).contains("TableResult[name=l,", "StepResult[table=r, rows=204, matched=102,");
    }

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void theFirstTableMustMatchAtEachStep(Forcing forcing) throws IOException {
        // Each of 60 rows has two partners. Below 20 both of those go on to match, below 40 one does, and then neither.
        Join chain = Join.of(
                        Lines.table(folder.resolve("a.csv"), "k", 70, row -> "" + row),
                        Lines.table(folder.resolve("b.csv"), "k,next", 120, row -> row % 60 + "," + row),
                        Lines.table(folder.resolve("c.csv"), "next", 60, row -> "" + (row < 40 ? row : row + 20)))
                .on("a.k=b.k", "b.next=c.next")
                .kind(JoinKind.LEFT);

        assertThat(forcing.on(chain).run().tables())
                .extracting(TableResult::matched)
                .containsExactly(60L, 120L, 60L);
        assertThatThrownBy(forcing.on(chain.requireMatch("a", 50))::run)
                .hasMessageContaining("60 of the 130 joined rows of a matched in c");
        assertThatThrownBy(forcing.on(chain.validate(Cardinality.MANY_TO_ONE))::run)
                .hasMessageContaining("b.csv, line ");
    }
}
