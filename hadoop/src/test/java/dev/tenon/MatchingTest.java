package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.PlainMatching.Line;
import dev.tenon.PlainMatching.Loose;
import dev.tenon.PlainMatching.Pair;
import dev.tenon.PlainMatching.Part;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way of choosing a partner against {@link PlainMatching}, in memory, with forced spills, and on Hadoop. */
class MatchingTest extends BothEngines {
    private static final List<JoinKind> KINDS =
            List.of(JoinKind.INNER, JoinKind.LEFT, JoinKind.RIGHT, JoinKind.FULL, JoinKind.SEMI, JoinKind.ANTI);

    /** How values are spelled. The order of the longer ones does not show in their first bytes. */
    private enum Spelling {
        WHOLE(BigDecimal.ONE, BigDecimal.valueOf(-20)),
        CENTS(new BigDecimal("0.05"), new BigDecimal("-1")),
        LONG(new BigDecimal("1e-9"), new BigDecimal("123456789012345678901234.5")),
        TINY(new BigDecimal("1e-25"), new BigDecimal("-7e-25")),
        DAYS(BigDecimal.valueOf(86_400), BigDecimal.valueOf(-10 * 86_400)),
        MICROS(new BigDecimal("0.250001"), BigDecimal.valueOf(1_700_000_000));

        final BigDecimal step;
        final BigDecimal first;

        Spelling(BigDecimal step, BigDecimal first) {
            this.step = step;
            this.first = first;
        }

        boolean isTime() {
            return this == DAYS || this == MICROS;
        }

        String of(BigDecimal value) {
            if (!isTime()) {
                return value.toPlainString();
            }
            String instant = Instant.EPOCH
                    .plusNanos(value.movePointRight(9).longValueExact())
                    .toString();
            return this == DAYS ? instant.substring(0, 10) : instant;
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("tenon.seeds", 240));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void givesThePairsThatTryingEveryPairGives(int seed) throws IOException {
        random.setSeed(seed * 0x9E3779B97F4A7C15L);
        Spelling spelling = pick(List.of(Spelling.values()));
        int keys = pick(List.of(1, 3, 40));
        int values = pick(List.of(4, 60, 1_000));
        List<Line> left = lines(keys, values, spelling);
        List<Line> right = lines(keys, values, spelling);
        PlainMatching plain = randomMatching(spelling);
        JoinKind kind = pick(KINDS);
        Join join = joinOf(plain, spelling, write("l", left, spelling), write("r", right, spelling))
                .kind(kind)
                .select(kind == JoinKind.SEMI || kind == JoinKind.ANTI ? "l.id" : "l.id,r.id");
        List<Pair> pairs = plain.pairs(left, right);

        JoinResult roomy = check(join, plain, kind, pairs, left, right);
        // One to one, a loose key needs room for the rows of a key.
        long budget = plain.oneToOne() && plain.loose() != Loose.NONE ? 60_000 : pick(List.of(600, 4_000));
        Sizing tight = new Sizing(1 + random.nextInt(3), budget, 256, 128);
        JoinResult spilled =
                check(join.with(request -> request.resources.seams.sizing = tight), plain, kind, pairs, left, right);
        assertThat(spilled.tables()).isEqualTo(roomy.tables());
        assertThat(spilled.steps()).isEqualTo(roomy.steps());
        if (seed % 10 == 0) {
            compare(join, BothEngines::reduceSide, "l", "r");
        }
    }

    @Test
    void aChainOfOneToOneStepsPairsAlikeWhereTheOrderIsLost() {
        Join join = Join.of(table("a", 150, 0, 6), table("b", 170, 1, 6), table("c", 190, 2, 6))
                .on("k")
                .oneToOne()
                .kind(JoinKind.FULL);

        compare(join, BothEngines::reduceSide, "b", "c");
        spilling(join).anyOrder().to(Output.of(folder.resolve("any.csv"))).run();
        assertThat(rowsOf(folder.resolve("any.csv"))).isEqualTo(rowsOf(folder.resolve("local-0/out.csv")));
    }

    @Test
    void aKeyTooLargeToPairBestFirstIsRefused() {
        Table table = table("a", 2_000, row -> row);
        Join join = Join.of(table, table.as("b")).nearest("k").oneToOne();

        assertThatThrownBy(spilling(join)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--memory");
    }

    private JoinResult check(
            Join join, PlainMatching plain, JoinKind kind, List<Pair> pairs, List<Line> left, List<Line> right)
            throws IOException {
        JoinResult result = join.to(Output.of(folder.resolve("out.csv")))
                .unmatched("l", Output.of(folder.resolve("lost.csv")))
                .unmatched("r", Output.of(folder.resolve("spare.csv")))
                .run();

        List<Line> lost = left.stream()
                .filter(line -> pairs.stream().noneMatch(pair -> pair.left().id() == line.id()))
                .toList();
        List<Line> spare = right.stream()
                .filter(line -> pairs.stream().noneMatch(pair -> pair.right().id() == line.id()))
                .toList();
        assertThat(linesOf("out.csv")).as("%s %s", kind, plain).isEqualTo(expected(plain, kind, pairs, left, spare));
        assertThat(idsIn("lost.csv")).isEqualTo(lost.stream().map(Line::id).toList());
        assertThat(result.tables().get(0).unmatched()).isEqualTo(lost.size());
        // A semi or anti join chooses nothing among equal rows, unless it uses them up.
        if (plain.oneToOne() || (kind != JoinKind.SEMI && kind != JoinKind.ANTI)) {
            assertThat(idsIn("spare.csv"))
                    .isEqualTo(spare.stream().map(Line::id).toList());
            assertThat(result.tables().get(1).unmatched()).isEqualTo(spare.size());
        }
        assertThat(result.tables().get(1).passedOver())
                .isBetween(0L, result.tables().get(1).unmatched());
        List<StepResult.KeySet> sets = result.steps().get(0).keySets();
        assertThat(sets).hasSize(plain.rounds().size() > 1 ? plain.rounds().size() : 0);
        for (int round = 0; round < sets.size(); round++) {
            int own = round;
            assertThat(sets.get(round).matched())
                    .isEqualTo(pairs.stream()
                            .filter(pair -> pair.round() == own)
                            .map(Pair::left)
                            .distinct()
                            .count());
        }
        return result;
    }

    private static List<String> expected(
            PlainMatching plain, JoinKind kind, List<Pair> pairs, List<Line> left, List<Line> spare) {
        boolean showsRight = kind != JoinKind.SEMI && kind != JoinKind.ANTI;
        boolean showsRound = plain.rounds().size() > 1;
        List<String> rows = new ArrayList<>();
        for (Line line : left) {
            List<Pair> own =
                    pairs.stream().filter(pair -> pair.left().id() == line.id()).toList();
            for (Pair pair :
                    own.subList(0, kind == JoinKind.ANTI ? 0 : showsRight ? own.size() : Math.min(1, own.size()))) {
                String keys = keysOf(plain, pair.round());
                rows.add(line.id() + (showsRight ? "," + pair.right().id() : "") + ",both"
                        + (!showsRound ? "" : keys.contains(",") ? ",\"" + keys + "\"" : "," + keys));
            }
            if (own.isEmpty()
                    && List.of(JoinKind.LEFT, JoinKind.FULL, JoinKind.ANTI).contains(kind)) {
                rows.add(line.id() + (showsRight ? "," : "") + ",left" + (showsRound ? "," : ""));
            }
        }
        if (kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
            spare.forEach(line -> rows.add("," + line.id() + ",right" + (showsRound ? "," : "")));
        }
        return rows;
    }

    private PlainMatching randomMatching(Spelling spelling) {
        Loose loose = pick(List.of(Loose.values()));
        List<Set<Part>> sets =
                new ArrayList<>(List.of(EnumSet.of(Part.A), EnumSet.of(Part.B), EnumSet.of(Part.A, Part.B)));
        if (loose != Loose.NONE) {
            sets.addAll(List.of(EnumSet.of(Part.V), EnumSet.of(Part.A, Part.V), EnumSet.of(Part.B, Part.V)));
        }
        Collections.shuffle(sets, random);
        boolean oneToOne = random.nextBoolean();
        return new PlainMatching(
                sets.subList(0, pick(List.of(1, 1, 2, 3))),
                loose,
                loose == Loose.NONE || random.nextBoolean()
                        ? null
                        : spelling.step.multiply(BigDecimal.valueOf(random.nextInt(5))),
                oneToOne,
                oneToOne ? Multiple.ALL : pick(List.of(Multiple.ALL, Multiple.ALL, Multiple.FIRST, Multiple.LAST)));
    }

    private static Join joinOf(PlainMatching plain, Spelling spelling, Table left, Table right) {
        Join join = Join.of(left, right)
                .on(keysOf(plain, 0))
                .multiple(plain.multiple())
                .indicator();
        for (int round = 1; round < plain.rounds().size(); round++) {
            join = join.orElse(keysOf(plain, round));
        }
        join = plain.loose() == Loose.NONE ? join : plain.loose() == Loose.ASOF ? join.asOf("v") : join.nearest("v");
        join = plain.within() == null
                ? join
                : join.within(plain.within().toPlainString() + (spelling.isTime() ? "s" : ""));
        return plain.oneToOne() ? join.oneToOne() : join;
    }

    private static String keysOf(PlainMatching plain, int round) {
        return plain.rounds().get(round).stream().map(Words::option).collect(Collectors.joining(","));
    }

    private List<Line> lines(int keys, int values, Spelling spelling) {
        return IntStream.range(0, pick(List.of(3, 40, 150)))
                .mapToObj(id -> new Line(
                        id,
                        orBlank("a key that is longer than its lead " + random.nextInt(keys)),
                        orBlank("" + random.nextInt(keys + 2)),
                        id > 0 && random.nextInt(8) == 0
                                ? null
                                : spelling.first.add(
                                        spelling.step.multiply(BigDecimal.valueOf(random.nextInt(values))))))
                .toList();
    }

    private String orBlank(String key) {
        return random.nextInt(8) == 0 ? null : key;
    }

    private Table write(String name, List<Line> lines, Spelling spelling) {
        StringBuilder text = new StringBuilder("id,a,b,v\n");
        for (Line line : lines) {
            text.append(String.join(
                            ",",
                            "" + line.id(),
                            Objects.toString(line.a(), ""),
                            Objects.toString(line.b(), ""),
                            line.v() == null ? "" : spelling.of(line.v())))
                    .append('\n');
        }
        return Table.of(write(name + ".csv", text.toString()));
    }

    private List<String> linesOf(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream().skip(1).toList();
    }

    private List<Integer> idsIn(String file) throws IOException {
        return linesOf(file).stream()
                .map(line -> Integer.valueOf(line.substring(0, line.indexOf(','))))
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
