package dev.tenon.cluster;

import static org.apache.hadoop.mapreduce.TaskCounter.COMMITTED_HEAP_BYTES;
import static org.apache.hadoop.mapreduce.TaskCounter.REDUCE_SHUFFLE_BYTES;
import static org.apache.hadoop.mapreduce.TaskType.REDUCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Data that breaks a hand-written MapReduce join. */
@ExtendWith(OnCluster.class)
class HardDataIT {
    private static final int BLOCK_BYTES = 256 << 10;

    @Test
    void hotKeysInAFullJoinAreSpreadAndCountedOnce(Workspace work) throws Exception {
        // Half of the events have one key, with two partners; a quarter have another, with none.
        work.put(
                "events.csv",
                Tables.csv(
                        "user,event", 400_000, i -> (i % 2 == 0 ? "hot" : i % 4 == 1 ? "lost" : "u" + i) + ",e" + i));
        work.put("users.csv", Tables.csv("user,name", 20_000, i -> (i < 2 ? "hot" : "u" + i) + ",n" + i));

        Run run = work.assertSameOnCluster(
                "join @/events.csv @/users.csv --on user --full", "--strategy reduce-side --reducers 4");

        assertThat(run.stats().get("hot_keys").asInt()).isEqualTo(2);
        // Left together, the hot key alone would be twice the mean.
        LongSummaryStatistics bytes = run.firstJob().perTask(REDUCE, REDUCE_SHUFFLE_BYTES).stream()
                .mapToLong(Long::longValue)
                .summaryStatistics();
        assertThat(bytes.getCount()).isEqualTo(4);
        assertThat((double) bytes.getMax()).isLessThan(1.5 * bytes.getAverage());
    }

    @Test
    void keyFilterBuiltInOneJobIsReadInAnother(Workspace work) throws Exception {
        work.put("visits.csv", Tables.csv("user,page", 200_000, i -> "u" + i + ",/page/" + i));
        work.put("members.csv", Tables.csv("user,name", 2_000, i -> "u" + i * 110 + ",n" + i));

        // The data is too small for the filter to be chosen.
        Run run = work.assertSameOnCluster(
                "join @/visits.csv @/members.csv --on user --left", "--strategy reduce-side -D tenon.key-filter=true");

        assertThat(run.stats().get("key_filter").asBoolean()).isTrue();
        assertThat(run.lastJob().perTask(REDUCE, REDUCE_SHUFFLE_BYTES))
                .singleElement()
                .matches(bytes ->
                        bytes < work.local.resolve("visits.csv").toFile().length() / 10);
    }

    @Test
    void keyLargerThanAReducersHeap(Workspace work) throws Exception {
        String filler = "x".repeat(2_000);
        int rowsOfTheKey = 40_000;
        // The left table is the larger, so that swapping the sides is no way out.
        work.put(
                "left.csv",
                Tables.csv("key,a", 45_000, i -> (i == 9 ? "large" : "k" + i) + "," + (i == 9 ? "" : filler)));
        work.put("right.csv", Tables.csv("key,b", rowsOfTheKey, i -> "large," + i + filler));

        Run run = work.assertSameOnCluster(
                "join @/left.csv @/right.csv --on key --full",
                "--strategy reduce-side --reducers 1 -D tenon.key-filter=false -D mapreduce.reduce.java.opts=-Xmx64m");

        assertThat(run.firstJob().perTask(REDUCE, COMMITTED_HEAP_BYTES))
                .singleElement()
                .matches(heapBytes -> heapBytes < (long) rowsOfTheKey * filler.length());
        assertThat(run.firstJob().attempts().values()).containsOnly("SUCCEEDED");
        assertThat(run.stats().get("spilled_bytes").asLong()).isPositive();
    }

    @Test
    void quotedLineEndsAcrossBlocks(Workspace work) throws Exception {
        String prose = "Dear all,\nit says \"\"no\"\", and\r\n\nstops.\n".repeat(8);

        Run run = joinNotes(work, Tables.csv("id,note", 2_400, i -> i + ",\"" + prose + "\""));

        assertThat(run.applications()).hasSize(1);
        assertThat(run.firstJob().mappers()).isGreaterThanOrEqualTo(3);
        assertThat(run.stats().get("wrong_split_guesses").asInt()).isZero();
    }

    @Test
    void wrongGuessOfARowsStartHeals(Workspace work) throws Exception {
        // A note that is itself a table, and longer than a block: nothing near a block's start shows the quotes.
        String table = Tables.csv("id,note", 30_000, i -> i + ",not a row").toString();

        Run run = joinNotes(
                work, Tables.csv("id,note", 2_400, i -> i + "," + (i == 1_500 ? '"' + table + '"' : "short")));

        assertThat(run.applications()).hasSize(2);
        assertThat(run.stats().get("wrong_split_guesses").asInt()).isPositive();
    }

    private static Run joinNotes(Workspace work, StringBuilder notes) throws Exception {
        work.put("notes.csv", notes, BLOCK_BYTES);
        work.put("authors.csv", Tables.csv("id,author", 1_000, i -> i * 3 + ",a" + i));
        int blocks = work.cluster.files().getFileBlockLocations(work.onHdfs("notes.csv"), 0, notes.length()).length;
        assertThat(blocks).isGreaterThan(1);
        for (int block = 1; block < blocks; block++) {
            int lineEnd = notes.indexOf("\n", block * BLOCK_BYTES);
            assertThat(notes.chars().limit(lineEnd).filter(c -> c == '"').count())
                    .as("the quotes before the first line end of block %d", block)
                    .isOdd();
        }

        return work.assertSameOnCluster("join @/notes.csv @/authors.csv --on id --left", Tables.splitsOf(BLOCK_BYTES));
    }
}
