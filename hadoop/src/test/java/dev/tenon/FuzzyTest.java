package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.PlainFuzzy.Line;
import dev.tenon.PlainFuzzy.Pair;
import dev.tenon.internal.data.similar.Candidate;
import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.plan.Similarity;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --fuzzy} against {@link PlainFuzzy}, in memory, in many slices, and on Hadoop. */
class FuzzyTest extends BothEngines {
    private static final List<String> ALPHABETS =
            List.of("abcdeghiklmnoprstu", "абвгдеиклмнопрсту", "华信泰安达通恒盛源宏博瑞德金海天龙东方新兴中联创美");

    private String alphabet = ALPHABETS.get(0);

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("tenon.seeds", 40));
    }

    /** No group has over twelve texts, so every pair is scored and the results are the same to the last line. */
    @ParameterizedTest
    @MethodSource("seeds")
    void smallGroupsGiveWhatScoringEveryPairGives(int seed) throws IOException {
        random.setSeed(seed * 0x9E3779B97F4A7C15L);
        alphabet = pick(ALPHABETS);
        List<Line> right = new ArrayList<>();
        List<Line> left = new ArrayList<>();
        for (int group = random.nextInt(8); group > 0; group--) {
            List<String> names = names(1 + random.nextInt(4), 4);
            add(right, random.nextInt(13), "k" + group, () -> variantOf(pick(names)));
            add(left, random.nextInt(20), "k" + group, () -> variantOf(pick(names)));
        }
        add(left, 2, "", this::word);
        add(right, 2, "", this::word);
        check(shuffled(left), shuffled(right), seed % 2 == 0, pick(List.of(0, 50, 85)), seed % 20 < 2);
    }

    private void check(List<Line> left, List<Line> right, boolean oneToOne, int minScore, boolean onCluster)
            throws IOException {
        PlainFuzzy plain = new PlainFuzzy(right);
        List<Pair> pairs = oneToOne ? plain.pairsOneToOne(left, minScore) : plain.pairs(left, minScore);
        Join join = joinOf(left, right, oneToOne).minScore(minScore / 100.0);

        JoinResult roomy = run(join);
        assertThat(linesOf("out.csv")).isEqualTo(spelled(pairs));
        assertThat(linesOf("review.csv")).isEqualTo(reviewOf(left, plain, pairs));
        assertThat(roomy.tables().get(1).matched())
                .isEqualTo(pairs.stream().map(Pair::right).distinct().count());
        checkAlikeElsewhere(join, roomy, onCluster);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void theIndexFindsNearlyAllThatScoringEveryPairFinds(int seed) throws IOException {
        random.setSeed(seed);
        alphabet = ALPHABETS.get(seed % ALPHABETS.size());
        List<String> names = names(300, 150);
        List<Line> right = new ArrayList<>();
        List<Line> left = new ArrayList<>();
        for (String key : List.of("a", "b")) {
            add(right, 200, key, () -> pick(names));
            add(left, 100, key, () -> variantOf(pick(names)));
        }
        boolean oneToOne = seed % 2 == 0;
        PlainFuzzy plain = new PlainFuzzy(right);
        List<String> expected = spelled(oneToOne ? plain.pairsOneToOne(left, 50) : plain.pairs(left, 50));
        Join join = joinOf(left, right, oneToOne).minScore(0.5);

        JoinResult roomy = run(join);
        List<String> found = linesOf("out.csv");
        long shared = found.stream().filter(expected::contains).count();
        assertThat(expected).hasSizeGreaterThan(50);
        assertThat(shared).isGreaterThanOrEqualTo(Math.max(expected.size(), found.size()) * 95L / 100);
        checkAlikeElsewhere(join, roomy, /* onCluster= */ seed < 2);
    }

    /** With so few words, a search runs out of effort and shortlists are full of ties. */
    @Test
    void aCrowdedGroupGivesTheSameInAnyMemory() throws IOException {
        List<String> names = names(6_000, 25);
        List<Line> right = new ArrayList<>();
        List<Line> left = new ArrayList<>();
        add(right, 6_000, "k", () -> pick(names));
        add(left, 150, "k", () -> variantOf(pick(names)));
        Join join = joinOf(left, right, /* oneToOne= */ false);

        run(join);
        List<String> review = linesOf("review.csv");
        List<String> rows = linesOf("out.csv");
        run(join.with(request -> request.resources.seams.sizing = new Sizing(2, 200_000, 4_096, 1_024)));
        assertThat(linesOf("review.csv")).isNotEmpty().isEqualTo(review);
        assertThat(linesOf("out.csv")).isNotEmpty().isEqualTo(rows);
    }

    @Test
    void aLaterStepAndFallbackKeysWorkAlikeOnBothEngines() throws IOException {
        List<String> names = names(60, 60);
        Table a = table("a", 200, row -> row % 50);
        Table b = Table.of(write("b.csv", "k,name\n" + lines(50, () -> variantOf(pick(names)))));
        Table c = Table.of(write("c.csv", "k,title\n" + lines(80, () -> pick(names))));
        Join later = Join.of(a, b, c).on("k=b.k").fuzzy("name=c.title").kind(JoinKind.FULL);
        Join fallback =
                Join.of(b, c).on("k").orElse("name=title").fuzzy("name=title").indicator();

        for (Join join : List.of(later, later.oneToOne(), fallback)) {
            compare(join, BothEngines::reduceSide, "c");
            assertThat(run(join).tables().get(1).matched()).isPositive();
        }
    }

    @Test
    void aKeyTooLargeToPairBestFirstIsRefused() {
        Table table = table("a", 2_000, row -> row);
        Join join = Join.of(table, table.as("b")).fuzzy("k").oneToOne();

        assertThatThrownBy(spilling(join)::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("--memory");
    }

    private void checkAlikeElsewhere(Join join, JoinResult roomy, boolean onCluster) throws IOException {
        List<String> rows = linesOf("out.csv");
        List<String> review = linesOf("review.csv");
        Sizing tight =
                new Sizing(1 + random.nextInt(3), rows.size() > 50 ? 50_000 : pick(List.of(6_000, 12_000)), 256, 128);
        Join sliced = join.with(request -> request.resources.seams.sizing = tight);
        for (Join other : onCluster ? List.of(sliced, reduceSide(onHadoop(sliced))) : List.of(sliced)) {
            JoinResult result = run(other);
            assertThat(linesOf("out.csv")).containsExactlyInAnyOrderElementsOf(rows);
            assertThat(linesOf("review.csv")).isEqualTo(review);
            assertThat(result.tables()).isEqualTo(roomy.tables());
            assertThat(result.steps()).isEqualTo(roomy.steps());
        }
    }

    private Join joinOf(List<Line> left, List<Line> right, boolean oneToOne) {
        Join join = Join.of(write("l", left), write("r", right))
                .on("k")
                .fuzzy("name")
                .select("l.id,r.id");
        return oneToOne ? join.oneToOne() : join;
    }

    private JoinResult run(Join join) {
        return join.to(Output.of(folder.resolve("out.csv")))
                .review(Output.of(folder.resolve("review.csv")))
                .run();
    }

    private static List<String> spelled(List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> pair.left().id() + "," + pair.right().id() + "," + Similarity.spell(pair.score()))
                .toList();
    }

    private static List<String> reviewOf(List<Line> left, PlainFuzzy plain, List<Pair> pairs) {
        List<String> lines = new ArrayList<>();
        for (Line line : left) {
            Pair own = pairs.stream()
                    .filter(pair -> pair.left().equals(line))
                    .findFirst()
                    .orElse(null);
            if (line.isBlank() || (own != null && own.score() == 100)) {
                continue;
            }
            String start = (line.id() + 2) + "," + line.text() + ",";
            List<Candidate> all = plain.candidatesOf(line);
            for (Candidate candidate : all.subList(0, Math.min(3, all.size()))) {
                String text = new String(candidate.text().spelling(), UTF_8);
                boolean isTaken = own != null && own.right().text().equals(text);
                lines.add(start + text + "," + Similarity.spell(candidate.hundredths()) + "," + isTaken);
            }
            if (all.isEmpty()) {
                lines.add(start + ",,false");
            }
        }
        return lines;
    }

    private List<String> names(int count, int vocabulary) {
        List<String> words = Stream.generate(this::word).limit(vocabulary).toList();
        return Stream.generate(() -> pick(words) + " " + pick(words) + (random.nextBoolean() ? "" : " " + pick(words)))
                .limit(count)
                .toList();
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        for (int left = Character.isIdeographic(alphabet.charAt(0)) ? 3 : 4 + random.nextInt(5); left > 0; left--) {
            word.append(alphabet.charAt(random.nextInt(alphabet.length())));
        }
        return word.toString();
    }

    private String variantOf(String name) {
        int cut = 1 + random.nextInt(name.length() - 2);
        int space = name.indexOf(' ');
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> name.substring(0, cut) + name.substring(cut + 1);
            case 3 -> name.substring(space + 1) + " " + name.substring(0, space);
            case 4 -> name + pick(List.of(" Ltd", " GmbH", "."));
            case 5 -> name + " " + random.nextInt(3);
            case 6 -> name + " " + word();
            case 7 -> random.nextBoolean() ? "" : word();
            default -> name;
        };
    }

    private static void add(List<Line> lines, int count, String key, Supplier<String> texts) {
        for (int added = 0; added < count; added++) {
            lines.add(new Line(lines.size(), key, texts.get()));
        }
    }

    private List<Line> shuffled(List<Line> lines) {
        Collections.shuffle(lines, random);
        return IntStream.range(0, lines.size())
                .mapToObj(id -> new Line(id, lines.get(id).key(), lines.get(id).text()))
                .toList();
    }

    private static String lines(int count, Supplier<String> texts) {
        StringBuilder lines = new StringBuilder();
        IntStream.range(0, count).forEach(row -> lines.append(row * 3 % 101 + "," + texts.get() + "\n"));
        return lines.toString();
    }

    private Table write(String name, List<Line> lines) {
        StringBuilder text = new StringBuilder("id,k,name\n");
        lines.forEach(line -> text.append(line.id() + "," + line.key() + "," + line.text() + "\n"));
        return Table.of(write(name + ".csv", text.toString()));
    }

    private List<String> linesOf(String file) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(file));
        return lines.subList(1, lines.size());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
