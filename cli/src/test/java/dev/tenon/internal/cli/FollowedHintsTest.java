package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Hint;
import dev.tenon.Join;
import dev.tenon.JoinResult;
import dev.tenon.Output;
import dev.tenon.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages one table of a good pair, follows the hint to the letter, and expects the good pair's rows. */
class FollowedHintsTest {
    private static final int SEEDS = 4;
    private static final List<String> KINDS = List.of("--inner", "--left", "--full");

    @TempDir
    Path folder;

    /** A kind of key, and a way to spoil its spelling. */
    private record Damage(String name, IntFunction<String> clean, IntFunction<String> damaged) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** How the tables are joined. */
    private enum Setting {
        PLAIN,
        /** The undamaged table is Parquet, with keys of the types that they spell. */
        TYPED,
        COMPUTED,
        /** A third table comes between the two. */
        LATER_STEP
    }

    static List<Damage> damages() {
        IntFunction<String> id = key -> "" + (1000 + key);
        IntFunction<String> code = key -> "AB-" + key;
        IntFunction<String> price = key -> (1000 + key) + ".50";
        IntFunction<String> day = time("yyyy-MM-dd", 24);
        IntFunction<String> hour = time("yyyy-MM-dd HH:mm:ss", 7);
        IntFunction<String> germanPrice = key -> String.format(Locale.GERMANY, "%,.2f", 1000.5 + key);
        return List.of(
                new Damage("case", key -> "änne" + key + "@example.org", key -> "ÄNNE" + key + "@Example.org"),
                new Damage("zeros", id, key -> "00" + id.apply(key)),
                new Damage("float", id, key -> id.apply(key) + ".0"),
                new Damage("comma", price, germanPrice),
                new Damage("dollars", price, key -> String.format(Locale.US, "$%,.2f", 1000.5 + key)),
                new Damage("euros", price, key -> germanPrice.apply(key) + " €"),
                new Damage("day first", day, time("dd.MM.yyyy", 24)),
                new Damage("month first", day, time("M/d/yyyy", 24)),
                new Damage("month's name", day, time("MMM d yyyy", 24)),
                new Damage("serial day", day, key -> "" + (45_292 + key)),
                new Damage("day with an hour", day, time("yyyy-MM-dd '10:30'", 24)),
                new Damage("hours", hour, time("yyyy-MM-dd'T'HH:mm", 7)),
                new Damage("hours, day first", hour, time("dd/MM/yyyy HH:mm", 7)),
                new Damage("name", key -> "Café Müller " + key, key -> "CAFE-MULLER " + key + " Ltd."),
                new Damage("hash", id, key -> "#" + id.apply(key)),
                new Damage("apostrophe", id, key -> "'" + id.apply(key)),
                new Damage("prefix", code, key -> "shop:" + code.apply(key)),
                new Damage("prefix and zeros", id, key -> "C000" + id.apply(key)),
                new Damage("suffix", code, key -> code.apply(key) + "_x$"),
                new Damage("wrapper", id, key -> "=\"" + id.apply(key) + "\""),
                new Damage("brackets", id, key -> "[" + id.apply(key) + "]"),
                new Damage("tail", id, key -> id.apply(key) + "/" + key % 7),
                new Damage("tail behind the key's own separator", code, key -> code.apply(key) + "-" + key % 7));
    }

    private static IntFunction<String> time(String pattern, int hoursApart) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        return key -> LocalDateTime.of(2024, 1, 1, 0, 0)
                .plusHours((long) key * hoursApart)
                .format(format);
    }

    @ParameterizedTest
    @MethodSource("damages")
    void mendsOneKey(Damage damage) throws Exception {
        for (Setting setting : Setting.values()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                check(seed + List.of(Setting.values()).indexOf(setting), setting, List.of(damage), 40);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"case", "zeros", "float", "dollars", "name", "hash", "prefix", "suffix", "wrapper", "tail"})
    void mendsAFaultInSomeKeys(String name) throws Exception {
        Damage whole = named(name);
        Damage partial = new Damage(name, whole.clean, key -> (key % 3 == 0 ? whole.damaged : whole.clean).apply(key));
        for (int seed = 0; seed < SEEDS; seed++) {
            check(seed, Setting.PLAIN, List.of(partial), 60);
        }
    }

    /** Both tables have some keys of one family, whose members look much alike and are all different. */
    @Test
    void isSilentWhereKeysAreSimplyMissing() throws IOException {
        List<IntFunction<String>> families = new ArrayList<>(List.of(
                key -> List.of("A", "B", "AB", "BA").get(key % 4) + "-" + key / 4,
                key -> key % 12 + "-" + key / 12,
                key -> "10.0." + key % 13 + "." + key / 13,
                key -> "" + (key - 70) / 10.0,
                key -> "v" + key % 12 + "." + key / 12,
                key -> Integer.toString(key * 7, 36)));
        damages().forEach(damage -> families.add(damage.damaged));
        Random random = new Random(1);
        for (IntFunction<String> family : families) {
            for (int rows : List.of(6, 40, 120)) {
                List<Damage> parts = List.of(new Damage("none", family, family));
                for (String file : List.of("l.csv", "r.csv")) {
                    List<Integer> keys = IntStream.concat(IntStream.of(0), random.ints(rows, 1, 160))
                            .distinct()
                            .boxed()
                            .toList();
                    write(file, List.of("id"), "a", keys, parts, Damage::clean, "");
                }
                List<String> tables = List.of(path("l.csv"), path("r.csv"));
                assertThat(join(OutputStream.nullOutputStream(), tables, List.of("--on", "id"))
                                .hints())
                        .isEmpty();
            }
        }
    }

    private static Damage named(String name) {
        return damages().stream()
                .filter(damage -> damage.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void mendsAnotherFaultInEachPart() throws Exception {
        List<Damage> damages = new ArrayList<>(damages());
        for (int seed = 0; seed < 10 * SEEDS; seed++) {
            Collections.shuffle(damages, new Random(seed));
            if (!needOneOption(damages.get(0), damages.get(1))) {
                check(seed, Setting.values()[seed / 4 % 4], damages.subList(0, 2), 40);
            }
        }
    }

    /** A table has one format for its dates, and one decimal mark. */
    private static boolean needOneOption(Damage one, Damage other) {
        return Stream.of("2024-.*", ".*\\.50")
                .anyMatch(kind ->
                        one.clean.apply(0).matches(kind) && other.clean.apply(0).matches(kind));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zeros", "month first", "hours", "name", "prefix", "tail"})
    void mendsTablesThatAreLargerThanTheSamples(String name) throws Exception {
        check(name.length(), Setting.PLAIN, List.of(named(name)), 20_000);
    }

    private void check(int seed, Setting setting, List<Damage> parts, int keyCount) throws Exception {
        Random random = new Random(seed);
        List<String> columns = List.of(seed % 4 < 2 ? "id" : "Order No", "end").subList(0, parts.size());
        // Each side has keys that the other lacks, and the left has some twice.
        List<Integer> left = random.ints(keyCount, 0, keyCount).boxed().toList();
        List<Integer> right =
                IntStream.range(keyCount / 4, keyCount * 5 / 4).boxed().toList();
        List<String> call = new ArrayList<>(List.of(
                path("l.csv"), path("r.csv"), KINDS.get(seed % KINDS.size()), "--select", "a,b", "--sort", "a,b"));
        String key = setting == Setting.COMPUTED ? "rtrim(\"%s\")" : "%s";
        List<String> keys = List.of("--on", columns.stream().map(key::formatted).collect(Collectors.joining(",")));
        if (setting == Setting.LATER_STEP) {
            call.add(
                    1,
                    "m="
                            + Files.writeString(
                                    folder.resolve("m.csv"),
                                    IntStream.rangeClosed(1, keyCount + 1)
                                            .mapToObj(row -> row + "\n")
                                            .collect(Collectors.joining("", "n\n", ""))));
            keys = List.of(
                    "--on",
                    columns.stream()
                            .map(column -> "l." + column + "=r." + column)
                            .collect(Collectors.joining(",", "l.a=m.n,", "")));
        }
        String label = parts + ", " + setting + ", seed " + seed;
        // An outer join must keep a row whose key is a word, which rules for numbers and dates refuse. In a large table
        // no sample shows it.
        String word = seed % KINDS.size() == 0 || keyCount > 1_000 ? "" : "unknown";
        write("l.csv", columns, "a", left, parts, Damage::clean, word);
        write("r.csv", columns, "b", right, parts, Damage::clean, "");
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        assertThat(join(expected, call, keys).hints()).as(label).isEmpty();

        if (seed % 2 == 0) {
            write("l.csv", columns, "a", left, parts, Damage::damaged, word);
        } else {
            write("r.csv", columns, "b", right, parts, Damage::damaged, "");
        }
        if (setting == Setting.TYPED && (seed % 2 == 0 || word.isEmpty())) {
            call.set(1 - seed % 2, typed(seed % 2 == 0 ? "r" : "l", columns, parts));
        }
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        List<Hint> hints = join(rows, call, keys).hints();
        // Typed keys match by value, which some damage leaves as it is.
        if (setting != Setting.TYPED || !hints.isEmpty()) {
            label += ": " + hints;
            assertThat(hints)
                    .as(label)
                    .singleElement()
                    .matches(hint -> !hint.option().isEmpty());
            List<String> advised = new ArrayList<>(asAShellSplits(hints.get(0).option()));
            advised.addAll(advised.contains("--on") ? List.of() : keys);
            rows.reset();
            assertThat(join(rows, call, advised).hints()).as(label).isEmpty();
        }
        assertThat(rows.toString(UTF_8)).as(label).isEqualTo(expected.toString(UTF_8));
    }

    private String path(String file) {
        return folder.resolve(file).toString();
    }

    private String typed(String table, List<String> columns, List<Damage> parts) {
        Map<String, String> types = Map.of(
                "1000", "int", "1000.50", "decimal(8,2)", "2024-01-01", "date", "2024-01-01 00:00:00", "timestamp");
        StringBuilder query = new StringBuilder("select ");
        for (int part = 0; part < parts.size(); part++) {
            String type = types.getOrDefault(parts.get(part).clean.apply(0), "text");
            query.append("cast(\"%s\" as %s) as \"%1$s\", ".formatted(columns.get(part), type));
        }
        query.append(table.equals("l") ? "a from l" : "b from r");
        Join.sql(query.toString(), Table.of(folder.resolve(table + ".csv")))
                .to(Output.of(folder.resolve(table + ".parquet")))
                .run();
        return path(table + ".parquet");
    }

    private void write(
            String file,
            List<String> columns,
            String rowColumn,
            List<Integer> keys,
            List<Damage> parts,
            Function<Damage, IntFunction<String>> spelling,
            String word)
            throws IOException {
        List<String> lines = new ArrayList<>(List.of(String.join(",", columns) + "," + rowColumn));
        for (int key : keys) {
            StringBuilder line = new StringBuilder();
            for (Damage part : parts) {
                line.append('"')
                        .append(spelling.apply(part).apply(key).replace("\"", "\"\""))
                        .append("\",");
            }
            lines.add(line.append(lines.size()).toString());
        }
        if (!word.isEmpty()) {
            lines.add((word + ",").repeat(parts.size()) + lines.size());
        }
        Files.write(folder.resolve(file), lines);
    }

    private static List<String> asAShellSplits(String options) throws IOException {
        Process shell = new ProcessBuilder("sh").start();
        try (OutputStream script = shell.getOutputStream()) {
            script.write(("printf '%s\\n' " + options).getBytes(UTF_8));
        }
        return new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toList();
    }

    private JoinResult join(OutputStream output, List<String> call, List<String> keys) {
        List<String> arguments = new ArrayList<>(call);
        arguments.addAll(keys);
        ParsedArguments parsed = new ParsedArguments(new JoinCommand(), arguments.toArray(String[]::new));
        return new JoinCommand().toJoin(parsed, Output.of(output), Host.LOCAL).run();
    }
}
