package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Three and more tables. */
class ManyTablesTest extends BothEngines {
    @ParameterizedTest
    @CsvSource({
        "INNER,MAP_SIDE",
        "FULL,MAP_SIDE",
        "RIGHT,MAP_SIDE",
        "INNER,REDUCE_SIDE",
        "FULL,REDUCE_SIDE",
        "LEFT,REDUCE_SIDE"
    })
    void stepsOnOneKeyShareAJob(JoinKind kind, Strategy strategy) {
        Join join = Join.of(
                        table("a", 300, 0, 150),
                        table("b", 200, 20, 150),
                        table("c", 200, 40, 150),
                        table("d", 150, 60, 150))
                .on("k")
                .kind(kind);

        assertThat(compare(join, hadoop -> under(strategy, hadoop)).details()).containsEntry("jobs", 1L);
    }

    private Join star(int secondRows) {
        StringBuilder facts = new StringBuilder("x,y,fact\n");
        for (int row = 0; row < 400; row++) {
            facts.append(random.nextInt(120) + "," + (row % 2 == 0 ? 7 : random.nextInt(30)) + "," + row + "\n");
        }
        return Join.of(
                        Table.of(write("a.csv", facts.toString())),
                        table("b", secondRows, 20, 120),
                        table("c", 25, 5, 30))
                .on("a.x=b.k", "a.y=c.k");
    }

    @ParameterizedTest
    @EnumSource(names = {"INNER", "FULL"})
    void stepsOnOtherKeysHaveAShuffleEach(JoinKind kind) {
        Map<String, Object> details =
                compare(star(200).kind(kind), BothEngines::reduceSide).details();
        assertThat(details).containsEntry("jobs", 2L);
        assertThat((long) details.get("hot_keys")).isPositive();
    }

    @Test
    void aLookupFollowsAShuffle() {
        assertThat(compare(star(400).kind(JoinKind.FULL), join -> spilling(finelySplit(join)))
                        .reason())
                .contains("may not fit", "other steps ran map-side");
    }

    @Test
    void validationNamesTheLinesOfJoinedRows() {
        Table facts = Table.of(write("a.csv", "x,y\n1,5\n2,6\n3,5\n"));
        Join join = Join.of(facts, Table.of(write("b.csv", "k\n1\n2\n3\n")), Table.of(write("c.csv", "k\n5\n6\n")));
        failsAlike(join.on("a.x=b.k", "a.y=c.k").validate(Cardinality.ONE_TO_ONE), BothEngines::reduceSide);
    }
}
