package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The range index gives what trying every pair gives, on columns that mix numbers, times and words. */
class RangeJoinTest {
    private static final Pattern NUMBER = Pattern.compile(" *[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)? *");
    private static final String[] ODD_VALUES = {
        "",
        "9z",
        "inf",
        "-",
        ".",
        "1e",
        "1-2",
        "é",
        "\uFFFD",
        "😀",
        "-0",
        "0.0",
        "+7",
        "007",
        ".7e1",
        " 7 ",
        "7.",
        "1e2000",
        "2e1999",
        "-1e2000",
        "1e-2000",
        "3e-2001",
        "-1e-2000",
        "1e50",
        "1" + "0".repeat(50),
        "1e999",
        "1e1000"
    };

    @TempDir
    Path folder;

    private record Row(int id, String key, String from, String to) {
        String line() {
            return id + "," + key + "," + from + "," + to + "\n";
        }
    }

    private record Spelling(String sql, BiPredicate<Row, Row> holds) {}

    private static final List<Spelling> SPELLINGS = List.of(
            new Spelling("l.a between r.a and r.b", (l, r) -> atMost(r.from, l.from) && atMost(l.from, r.to)),
            new Spelling("r.a between l.a and l.b", (l, r) -> atMost(l.from, r.from) && atMost(r.from, l.to)),
            new Spelling("r.b > l.a and r.a <= l.a", (l, r) -> less(l.from, r.to) && atMost(r.from, l.from)),
            new Spelling("l.a < r.b and r.a < l.b", (l, r) -> less(l.from, r.to) && less(r.from, l.to)),
            new Spelling(
                    "l.a > r.a and l.a <= coalesce(r.b, 'zz') and l.id < r.id",
                    (l, r) -> less(r.from, l.from) && atMost(l.from, r.to.isEmpty() ? "zz" : r.to) && l.id < r.id));

    /** Numbers, then times, then words. The times here are all spelled alike, so they sort as their text does. */
    private static int compare(String one, String other) {
        if (rank(one) != rank(other)) {
            return rank(one) - rank(other);
        }
        return rank(one) == 0
                ? new BigDecimal(one.strip()).compareTo(new BigDecimal(other.strip()))
                : Arrays.compare(one.codePoints().toArray(), other.codePoints().toArray());
    }

    private static int rank(String value) {
        return NUMBER.matcher(value).matches() ? 0 : value.contains("-01-01 00:00:") ? 1 : 2;
    }

    private static boolean less(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && compare(one, other) < 0;
    }

    private static boolean atMost(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && compare(one, other) <= 0;
    }

    /** Small numbers, or values that differ only far from their start. */
    private static String value(int flavour, int number, int oddPercent, Random random) {
        if (random.nextInt(100) < oddPercent) {
            return ODD_VALUES[random.nextInt(ODD_VALUES.length)];
        }
        return switch (flavour) {
            case 0 -> "" + (number - 100);
            case 1 -> BigDecimal.valueOf(number - 100, 2).toPlainString();
            case 2 -> "12345678901234567" + (1000 + number);
            case 3 -> "-1.2345678901234567" + (2000 - number);
            case 4 -> (1990 + number / 20) + "-01-01 00:00:" + (10 + number % 20);
            default -> "2024-01-01T00:" + (1000 + number);
        };
    }

    @Test
    void theIndexFindsWhatEveryPairWould() {
        long spilledBytes = 0;
        for (int seed = 0; seed < 90; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            int oddPercent = List.of(0, 0, 5, 50).get(random.nextInt(4));
            List<Row> left = rows(70, seed % 6, oddPercent, random);
            List<Row> right = rows(List.of(40, 250, 450).get(random.nextInt(3)), seed % 6, oddPercent, random);
            Spelling spelling = SPELLINGS.get(seed % SPELLINGS.size());
            boolean keyed = random.nextBoolean();
            Multiple multiple = List.of(Multiple.ALL, Multiple.ALL, Multiple.FIRST, Multiple.LAST)
                    .get(random.nextInt(4));
            String query = "select l.id, r.id from l full join r on " + (keyed ? "l.k = r.k and " : "") + spelling.sql;
            Join join = Join.sql(query, table("l", left), table("r", right)).multiple(multiple);

            Ran ran = Ran.of(random.nextInt(3) == 0 ? Ran.withBudget(join, 48 << 10) : join);

            BiPredicate<Row, Row> holds = spelling.holds.and((l, r) -> !keyed || l.key.equals(r.key));
            assertThat(ran.rows()).as("seed %d: %s", seed, query).isEqualTo(everyPair(left, right, holds, multiple));
            spilledBytes += ran.result().execution().spilledBytes();
            long candidates = right.stream()
                    .filter(r -> left.stream().anyMatch(l -> holds.test(l, r)))
                    .count();
            TableResult counts = ran.result().tables().get(1);
            assertThat(counts.matched() + counts.passedOver())
                    .as("seed %d: %s", seed, query)
                    .isEqualTo(candidates);
        }
        assertThat(spilledBytes).isPositive();
    }

    private static List<Row> rows(int count, int flavour, int oddPercent, Random random) {
        int longest = List.of(1, 4, 12, 200).get(random.nextInt(4));
        List<Row> rows = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            int from = random.nextInt(300);
            rows.add(new Row(
                    id,
                    "k" + random.nextInt(3),
                    value(flavour, from, oddPercent, random),
                    value(
                            flavour,
                            from + random.nextInt(random.nextInt(20) == 0 ? 200 : longest),
                            oddPercent,
                            random)));
        }
        return rows;
    }

    private Table table(String name, List<Row> rows) {
        return Ran.table(folder, name, rows.stream().map(Row::line).collect(Collectors.joining("", "id,k,a,b\n", "")));
    }

    private static List<String> everyPair(
            List<Row> left, List<Row> right, BiPredicate<Row, Row> holds, Multiple multiple) {
        List<String> lines = new ArrayList<>();
        Set<Row> matched = new HashSet<>();
        for (Row row : left) {
            List<Row> partners =
                    right.stream().filter(other -> holds.test(row, other)).toList();
            if (multiple != Multiple.ALL && !partners.isEmpty()) {
                partners = List.of(partners.get(multiple == Multiple.FIRST ? 0 : partners.size() - 1));
            }
            matched.addAll(partners);
            if (partners.isEmpty()) {
                lines.add(row.id + ",");
            }
            partners.forEach(other -> lines.add(row.id + "," + other.id));
        }
        right.stream().filter(row -> !matched.contains(row)).forEach(row -> lines.add("," + row.id));
        return lines;
    }

    /** Trying every pair, or walking out of the nest row by row, would take 10^10 steps and never be seen to end. */
    @ParameterizedTest
    @ValueSource(strings = {"points join ranges on p between a and b", "ranges, points where a <= p and not p > b"})
    void aDeepNestOfRangesIsNotQuadratic(String from) {
        int count = 100_000;
        Table ranges = numbered("ranges", "a,b", count, row -> row + "," + (2 * count - row));
        Table points = numbered("points", "p", count, row -> "" + (2 * count - 2 + row));

        JoinResult result = Join.sql("select * from " + from, points, ranges).run();

        assertThat(result.rowsWritten()).isEqualTo(3 + 2 + 1);
    }

    /** Every point lies in every range, so listing them would take 10^10 steps. */
    @ParameterizedTest
    @CsvSource({"semi, ALL, 100000", "inner, FIRST, 1", "inner, LAST, 1"})
    void onePartnerAmongOverlappingRangesIsNotQuadratic(String kind, Multiple multiple, long matchedRanges) {
        int count = 100_000;
        Table ranges = numbered("ranges", "a,b", count, row -> -row + "," + (count + row));
        JoinResult result = Join.sql(
                        "select p from points " + kind + " join ranges on p between a and b",
                        numbered("points", "p", count, row -> "" + row),
                        ranges)
                .multiple(multiple)
                .run();
        assertThat(result.rowsWritten()).isEqualTo(count);
        assertThat(result.tables().get(1).matched()).isEqualTo(matchedRanges);
        assertThat(result.tables().get(1).passedOver()).isEqualTo(count - matchedRanges);
    }

    @Test
    void tenTimesTheRangesPastMemorySpillAboutTenTimesAsMuch() {
        List<Long> spilledBytes = new ArrayList<>();
        for (int count : List.of(4_000, 40_000)) {
            Table ranges =
                    numbered("ranges", "a,b", count, row -> 3 * (row * 7 % count) + "," + (3 * (row * 7 % count) + 1));
            Table points = numbered("points", "p", count, row -> "" + 3 * (row * 11 % count));
            Ran ran = Ran.of(Ran.withBudget(
                    Join.sql("select p from points join ranges on p between a and b", points, ranges), 200 << 10));
            assertThat(ran.counts()).containsOnly(count + "/0/0");
            spilledBytes.add(ran.result().execution().spilledBytes());
        }
        assertThat(spilledBytes.get(1)).isBetween(5 * spilledBytes.get(0), 20 * spilledBytes.get(0));
    }

    @Test
    void theIndexCountsTowardsTheMemory() {
        Table ranges = numbered("ranges", "a,b", 1000, row -> row + "," + row);
        Table points = numbered("points", "p", 10, row -> "" + row);
        List<Boolean> spilled = new ArrayList<>();
        for (String condition : List.of("p between a and b", "(p between a and b or p is null)")) {
            Join join = Join.sql("select * from points join ranges on " + condition, points, ranges);
            spilled.add(
                    Ran.of(Ran.withBudget(join, 200 << 10)).result().execution().spilledBytes() > 0);
        }
        assertThat(spilled).containsExactly(true, false);
    }

    private Table numbered(String name, String header, int count, IntFunction<String> line) {
        return Ran.table(
                folder,
                name,
                IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", header + "\n", "\n")));
    }
}
