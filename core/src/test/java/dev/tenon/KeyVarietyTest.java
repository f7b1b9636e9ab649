package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.flow.Sizing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A join that samples keys only once their spellings differ must give the hints of one that samples them all. */
class KeyVarietyTest {
    private static final int ROWS = 800;

    /** Each list is the spellings of one family of keys. */
    private static final List<List<IntFunction<String>>> FAMILIES = List.of(
            List.of(key -> "" + key, key -> "0" + key, key -> key + ".0", key -> "+" + key, key -> key + "e0"),
            List.of(key -> "90000000000" + key, key -> "090000000000" + key, key -> "90000000000" + key + ",0"),
            List.of(key -> "a" + key, key -> "A" + key),
            List.of(key -> key + "@example.z", key -> key + "@example.Z"),
            List.of(key -> "é" + key, key -> "É" + key),
            List.of(
                    day("yyyyMMdd"),
                    day("yyyy-MM-dd"),
                    day("dd/MM/yyyy"),
                    day("yyyy-MM-dd'T10:00:00Z'"),
                    day("yyyy-MM-dd'T00:00:00Z'"),
                    day("M/d/yyyy '9:00 AM'")));

    @TempDir
    Path folder;

    @Test
    void oddKeysOnEitherSideGetTheirHint() throws IOException {
        Set<String> causes = new HashSet<>();
        for (List<IntFunction<String>> family : FAMILIES) {
            for (IntFunction<String> usual : family) {
                for (IntFunction<String> odd : family) {
                    IntFunction<String> mixed = key -> (key / 3 == ROWS / 4 ? odd : usual).apply(key);
                    causes.addAll(compare(mixed, usual));
                    causes.addAll(compare(usual, mixed));
                    causes.addAll(compare(usual, odd));
                }
            }
        }
        assertThat(causes).containsExactlyInAnyOrder("case", "number", "date", "no-match");
    }

    /** The right lacks the left's first keys, so that usual unmatched rows come before any odd one. */
    private List<String> compare(IntFunction<String> left, IntFunction<String> right) throws IOException {
        Join join = Forcing.withSeams(
                Join.of(table("l.csv", 1, left), table("r.csv", ROWS / 4, right))
                        .on("k"),
                seams -> seams.sizing = new Sizing(3, 1 << 24, 512, 1 << 16));
        JoinResult sampled = join.profileKeys().run();
        assertThat(gist(join.run())).isEqualTo(gist(sampled));
        return sampled.hints().stream().map(Hint::cause).toList();
    }

    private Table table(String name, int firstKey, IntFunction<String> spelling) throws IOException {
        return Lines.table(folder.resolve(name), "k", ROWS, row -> spelling.apply(firstKey + row))
                .delimiter(";");
    }

    /** The example is left out, as any of several keys may serve. */
    private static List<String> gist(JoinResult result) {
        return result.hints().stream()
                .map(hint -> hint.cause() + " " + hint.option() + " "
                        + hint.message().replaceFirst("\\(.*", ""))
                .toList();
    }

    private static IntFunction<String> day(String pattern) {
        return key -> LocalDate.ofEpochDay(15_000 + key).format(DateTimeFormatter.ofPattern(pattern));
    }
}
