package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tenon.bench.Contest.Entry;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void worksOutRatiosFromTimesMemoryAndStats() {
        Report report = new Report();
        for (Contest contest : Suites.byName(new Tenon(Path.of("tenon")), new Polars(Path.of("polars")))
                .get("hadoop")) {
            Map<Entry, Result> results = new LinkedHashMap<>();
            contest.entries().forEach(entry -> results.put(entry, result(entry)));
            report.add(contest, results);
        }

        assertThat(report.markdown("hadoop"))
                .contains("| big | textbook | 8.00 | 4.00 to 36.00 | 3 | 900 |")
                .contains("| big | textbook | 4.00 | 1.00 |")
                .contains("| skew | 1.50 |  |")
                .contains("| sparse |  | 12.00 |");
    }

    @Test
    void standingsTakeTheTimeAndTheMemoryOfTheFasterPeer() {
        Standings standings = new Standings();
        standings.add("first", race(run(1, 100), run(8, 50), run(9, 900)));
        standings.add("second", race(run(2, 100), new Result(), run(1, 800)));

        assertThat(standings.markdown())
                .contains("| first | duckdb | 8.00 | 0.50 |")
                .contains("| second | polars | 0.50 | 8.00 |")
                .contains("| **geometric mean** |  | 2.00 | 2.00 |")
                .contains("| **worst** |  | 0.50 (second) | 0.50 (first) |");

        standings.add("failed", race(new Result(), run(1, 1), run(1, 1)));
        assertThat(standings.markdown()).contains("| **geometric mean** |  | n/a | n/a |", "n/a (failed)");
    }

    private static Map<Entry, Result> race(Result tenon, Result duckDb, Result polars) {
        return Map.of(
                new Entry(Workloads.BIG, new Tenon(Path.of("tenon"))), tenon,
                new Entry(Workloads.BIG, new DuckDb("")), duckDb,
                new Entry(Workloads.BIG, new Polars(Path.of("polars"))), polars);
    }

    private static Result run(double seconds, double mebibytes) {
        Result result = new Result();
        result.add(new Launcher.Run(seconds, mebibytes, new JsonObject(), Profile.of(List.of())));
        return result;
    }

    private static Result result(Entry entry) {
        String stats = "{\"reducer_input_bytes\": [10, 20, 30], \"shuffle_bytes\": %d}"
                .formatted(entry.label().contains("key-filter=false") ? 600 : 50);
        int slowness = entry.tool() instanceof Tenon ? 1 : 4;
        Result result = new Result();
        for (int seconds : new int[] {9, 1, 2}) {
            result.add(new Launcher.Run(
                    seconds * slowness,
                    seconds * 100,
                    JsonParser.parseString(stats).getAsJsonObject(),
                    Profile.of(List.of())));
        }
        return result;
    }
}
