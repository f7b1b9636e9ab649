package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random queries give DuckDB's rows, in the promised order, with the promised counts. Only this module has both engines. */
class RandomQueriesTest {
    /** To search further: {@code -Dtenon.firstSeed=100000 -Dtenon.seeds=1000}. */
    private static final int FIRST_SEED = Integer.getInteger("tenon.firstSeed", 0);

    private static final int SEEDS = Integer.getInteger("tenon.seeds", 80);

    /** Each must be in a query that gave rows. */
    private static final String FORMS = "inner join;left join;right join;full join;semi join;anti join;cross join;"
            + "full join t2 using;t0, t1;not exists;from t0 where;join t3;exclude;order by;desc;nulls first;limit;"
            + "case when;coalesce(;nullif(;cast(;interval;date ';timestamp ';'NaN';between;like; in (;distinct from;"
            + " + ; * ; / ;round(;abs(; || ;concat(;upper(;left(;substr(;split_part(;lpad(;regexp_replace(;length(";

    private Oracle oracle;
    private QueryTrials trials;

    @BeforeEach
    void connect(@TempDir Path folder) throws SQLException {
        oracle = new Oracle();
        trials = new QueryTrials(folder, oracle);
    }

    @AfterEach
    void disconnect() throws SQLException {
        oracle.close();
    }

    @Test
    void inMemory() throws SQLException, IOException {
        trials.run(FIRST_SEED, SEEDS, join -> join.threads(2));
        assertThat(trials.spilledBytes).isZero();
        assertThat(trials.queriesWithRows.size()).isGreaterThan(SEEDS * QueryTrials.QUERIES_PER_SET_OF_TABLES / 2);
        assertThat(trials.comparedCounts).isGreaterThan(SEEDS);
        assertThat(String.join("\n", trials.queriesWithRows)).contains(FORMS.split(";", -1));
        assertThat(trials.keyStorages)
                .contains("text=text", "int=text", "double=text", "date=text", "bool=text", "computed=text")
                .contains("decimal(6,2)=int", "decimal(6,2)=double", "double=int", "computed=computed")
                .anyMatch(pair -> pair.startsWith("text=timestamp"))
                .anyMatch(pair -> pair.matches("timestamp(_ms)?=timestamp_ns"));
    }

    @Test
    void whenSpilling() throws SQLException, IOException {
        trials.run(FIRST_SEED + 1000, 16, join -> spilling(join, -1));
        assertThat(trials.spilledBytes).isPositive();
    }

    @Test
    void whenSpillingAndAllKeysCollide() throws SQLException, IOException {
        trials.run(FIRST_SEED + 2000, 6, join -> spilling(join, 0));
        assertThat(trials.spilledBytes).isPositive();
    }

    @Test
    void onHadoop() throws SQLException, IOException {
        trials.run(FIRST_SEED + 3000, 2, join -> join.engine(Engine.HADOOP));
    }

    /** A step that has no key cannot be shuffled. */
    @Test
    void onHadoopsReducers() throws SQLException, IOException {
        trials.run(FIRST_SEED + 4000, 2, join -> {
            boolean keyless =
                    Pattern.compile("join with t\\d\n").matcher(join.explain()).find();
            return join.engine(Engine.HADOOP)
                    .strategy(keyless ? Strategy.AUTO : Strategy.REDUCE_SIDE)
                    .reducers(3);
        });
    }

    /** Most slips make no query. One that still does must not have lost a word on the way. */
    @Test
    void aQueryWithASlipIsRefusedOrMeansWhatItDoesToDuckDb() throws SQLException, IOException {
        String[] slips =
                "select from where join on using and or not between in escape is exists limit ( ) () ,".split(" ", -1);
        Dice dice = new Dice(1);
        List<RandomTable> files = trials.newTables(dice, 12, 12);
        int accepted = 0;
        for (int round = 0; round < 1000; round++) {
            // Literals stay whole.
            List<String> words = new ArrayList<>(
                    List.of(new RandomQuery(dice, files).body.split(" (?!\\d\\d:)|(?=[(),])|(?<=[()])", -1)));
            words.add(dice.below(words.size() + 1), dice.pick(slips));
            String text = String.join(" ", words);
            ByteArrayOutputStream csv = new ByteArrayOutputStream();
            try {
                QueryTrials.joinOf(text, files).to(Output.of(csv).header(false)).run();
            } catch (UsageException | DataException refused) {
                continue;
            }
            Oracle.Answer expected = oracle.select(text);
            assertThat(expected.respell(csv.toString(UTF_8).lines().toList()))
                    .as(text)
                    .containsExactlyInAnyOrderElementsOf(expected.rows());
            accepted++;
        }
        assertThat(accepted).isPositive();
    }

    /** So little memory that a few dozen rows spill, and a dozen with one key are joined in slices. */
    private static Join spilling(Join join, long hashMask) {
        return join.with(request -> {
            request.resources.seams.sizing = new Sizing(2, 4 << 10, 256, 256);
            request.resources.seams.hashMask = hashMask;
        });
    }
}
