package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts random queries to tenon and to DuckDB, and keeps what shows that they were worth asking. */
final class QueryTrials {
    static final int QUERIES_PER_SET_OF_TABLES = 5;

    final List<String> queriesWithRows = new ArrayList<>();
    final Set<String> keyStorages = new HashSet<>();
    long spilledBytes;
    int comparedCounts;

    private final Path folder;
    private final Oracle oracle;

    QueryTrials(Path folder, Oracle oracle) {
        this.folder = folder;
        this.oracle = oracle;
    }

    List<RandomTable> newTables(Dice dice, int... rowCounts) throws SQLException, IOException {
        List<RandomTable> files = new ArrayList<>();
        for (int rows : rowCounts) {
            files.add(RandomTable.write(folder, "t" + files.size(), rows, dice, oracle));
        }
        return files;
    }

    static Join joinOf(String query, List<RandomTable> files) {
        return Join.sql(
                query, files.stream().map(table -> Table.of(table.file())).toArray(Table[]::new));
    }

    /** Each seed gives tables and several queries over them. */
    void run(int firstSeed, int seeds, UnaryOperator<Join> setting) throws SQLException, IOException {
        for (int seed = firstSeed; seed < firstSeed + seeds; seed++) {
            Dice dice = new Dice(seed);
            List<RandomTable> all = newTables(dice, 5 + dice.below(40), dice.below(45), dice.below(20), dice.below(12));
            for (int round = 0; round < QUERIES_PER_SET_OF_TABLES; round++) {
                List<RandomTable> files = all.subList(0, dice.pick(1, 2, 2, 2, 3, 3, 3, 4, 4));
                RandomQuery query = new RandomQuery(dice, files);
                Format format = dice.pick(Format.CSV, Format.CSV, Format.PARQUET, Format.JSONL);
                try {
                    compare(query, setting.apply(joinOf(query.text(), files)), format);
                } catch (RuntimeException | AssertionError | SQLException e) {
                    throw new AssertionError(
                            "seed " + seed + ": " + query.text() + " over " + files + " to " + format, e);
                }
            }
        }
        assertThat(queriesWithRows).isNotEmpty();
    }

    private void compare(RandomQuery query, Join join, Format format) throws SQLException, IOException {
        Path out = folder.resolve("out." + format.name().toLowerCase(Locale.ROOT));
        JoinResult result = join.to(Output.of(out)).run();
        List<String> lines = linesOf(out, format);
        Files.delete(out);
        String sorted = query.body + " order by " + fullOrder(query, result);
        Oracle.Answer expected = oracle.select(sorted + query.limit);
        List<String> rows = expected.respell(lines);
        if (result.execution().engine() == Engine.LOCAL || !query.order.isEmpty()) {
            assertThat(rows).isEqualTo(expected.rows());
        } else if (query.limit.isEmpty()) {
            assertThat(rows.stream().sorted().toList())
                    .isEqualTo(expected.rows().stream().sorted().toList());
        } else {
            assertThat(rows)
                    .hasSameSizeAs(expected.rows())
                    .isSubsetOf(oracle.select(sorted).rows());
        }
        assertThat(result.rowsWritten()).isEqualTo(rows.size());
        if (QueryCounts.areKnown(query)) {
            assertThat(QueryCounts.of(result)).isEqualTo(QueryCounts.expected(query, oracle));
            comparedCounts++;
        }
        spilledBytes += result.execution().spilledBytes();
        if (!rows.isEmpty()) {
            queriesWithRows.add(query.text());
            keyStorages.addAll(query.conditions.keyStorages);
        }
    }

    private List<String> linesOf(Path file, Format format) throws SQLException, IOException {
        return switch (format) {
            case PARQUET -> oracle.select("from read_parquet('" + file + "')").lines();
            case JSONL ->
                oracle.select("select array_to_string([coalesce(v, '') for v in json ->> '$.*'], ',')"
                                + " from read_ndjson_objects('" + file + "')")
                        .lines();
            default -> Files.readString(file).lines().skip(1).toList();
        };
    }

    /** Ties are in the join's order. Only a comma join may take its tables in another than the written one. */
    private static String fullOrder(RandomQuery query, JoinResult result) {
        List<String> written = query.visible.stream().map(table -> "t" + table).toList();
        Stream<String> joined = result.tables().stream().map(TableResult::name).filter(written::contains);
        List<String> terms = new ArrayList<>(query.order);
        (query.style == RandomQuery.Style.COMMAS ? joined : written.stream())
                .forEach(table -> terms.add(table + ".id"));
        return String.join(", ", terms);
    }
}
