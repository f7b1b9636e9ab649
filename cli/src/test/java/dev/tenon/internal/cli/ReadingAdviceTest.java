package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * One table of a good pair is saved in a way that misleads the reader. Adding the first options that each message advises
 * must lead to the clean pair's rows. The other table has a header, quotes, backslashes, accents and {@code NA}, so any option
 * that reached it too would show.
 */
class ReadingAdviceTest {
    private static final int MAX_ROUNDS = 4;
    private static final String OPTION =
            "--(?:encoding|header|quote|escape|comment|skip|delimiter|null|names|from|decimal|date-format)";
    private static final String ONE = OPTION + " ('[^']*'|\\S+)";
    private static final Pattern ADVICE = Pattern.compile(ONE + "(?: " + ONE + ")*");
    /** Each needs its own care in a shell or an option. */
    private static final List<String> NAMES = List.of("sales", "my sales", "dt=1", "büro$");

    @TempDir
    Path folder;

    @Test
    void theFirstOfTwoRowsWithStrayQuotesIsNamedWhateverTheirKeys() throws IOException {
        String rows = "k,a,b\n" + "0,x,y\n".repeat(200) + "1,\"a,b\n2,c\",d\n 3,\"e,f\n4,g\",h\n";
        Path left = Files.writeString(folder.resolve("l.csv"), rows);
        Path right = Files.writeString(folder.resolve("r.csv"), "k,c\n1,z\n");

        Call call = Call.of(List.of("join", left.toString(), right.toString(), "--on", "k"));

        assertThat(call.err()).contains("l.csv, line 202");
    }

    /** What the notes of the table hold, and how its rows of id, note and size are saved. */
    enum Damage {
        WESTERN("Bäcker", Charset.forName("windows-1252"), rows -> csv(rows)),
        UTF_16_WITHOUT_MARK("北京", UTF_16LE, rows -> csv(rows)),
        STRAY_QUOTES_IN_CSV("\"", rows -> lines(rows, ",")),
        STRAY_QUOTES_IN_TSV("\"", rows -> lines(rows, "\t")),
        ESCAPED_QUOTES("say \"hi\", ", rows -> csv(rows).replace("\"\"hi\"\"", "\\\"hi\\\"")),
        ESCAPED_DELIMITERS("a|b", rows -> lines(rows, "|").replace("a|b", "a\\|b")),
        ESCAPED_LINE_ENDS("a\nb", rows -> lines(rows, "\t").replace("a\nb", "a\\\nb")),
        FULL_TITLE("a", rows -> "Made by,Ann,today\n" + csv(rows)),
        TITLE_WITH_THE_KEY("a", rows -> "Sorted by,id\n" + csv(rows)),
        COMMENT("a", rows -> csv(rows) + "# checked, once, twice, thrice\n"),
        ROW_NAMES("a", rows -> withRowNames(lines(rows, "\t"), "\t")),
        ROW_NAMES_UNDER_A_TITLE("a", rows -> "Results\n" + withRowNames(csv(rows), ",")),
        ROW_NAMES_BETWEEN_SPACES("a b", rows -> withRowNames(csv(rows).replace(',', ' '), " ")),
        ALIGNED("a,b", rows -> lines(rows, "    ")),
        MARKED_HEADER("a", rows -> "#" + lines(rows, ";")),
        MARKED_HEADER_UNDER_COMMENTS("a", rows -> "##note=a,b\n".repeat(150) + "# " + lines(rows, "\t"));

        private final String note;
        private final Charset encoding;

        @SuppressWarnings("ImmutableEnumChecker") // The functions hold nothing.
        private final Function<List<List<String>>, String> saver;

        Damage(String note, Function<List<List<String>>, String> saver) {
            this(note, UTF_8, saver);
        }

        Damage(String note, Charset encoding, Function<List<List<String>>, String> saver) {
            this.note = note;
            this.encoding = encoding;
            this.saver = saver;
        }
    }

    @ParameterizedTest
    @EnumSource(Damage.class)
    void followingTheAdviceGivesTheCleanRows(Damage damage) throws IOException {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(31L * damage.name().hashCode() + seed);
            List<List<String>> rows = rows(damage.note, random);
            String name = NAMES.get(random.nextInt(NAMES.size()));
            Path table = folder.resolve(name + ".txt");
            Path other = Files.writeString(folder.resolve("other.csv"), otherTable(rows.size()));
            List<String> call = call(table, other, seed);

            Files.writeString(table, csv(rows));
            List<String> vouched = new ArrayList<>(call);
            vouched.addAll(List.of("--quote", "\""));
            Call clean = Call.of(vouched);
            assertThat(clean.out().lines()).as(clean.err()).hasSize(rows.size() - 1);

            Files.writeString(table, damage.saver.apply(rows), damage.encoding);
            Call mended = Call.of(call);
            assertThat(mended.err()).containsPattern(ADVICE);
            for (int round = 0; round < MAX_ROUNDS && follow(mended.err(), name, call); round++) {
                mended = Call.of(call);
            }
            assertThat(mended.out()).as(call + mended.err()).isEqualTo(clean.out());
            assertThat(mended.err()).doesNotContainPattern(ADVICE);
        }
    }

    @Test
    void adviceAboutValuesNamesTheTableAndNotItsAlias() throws IOException {
        Path left = Files.writeString(folder.resolve("l.csv"), "k,day\n1.5,2024-01-31\n");
        Path right = Files.writeString(folder.resolve("r.csv"), "k,day,n\n\"1,5\",31/01/2024,NA\n");
        String from = "select 1 from r l join l r on ";
        Map<String, String> adviceByCondition = Map.of(
                "cast(l.k as double) = cast(r.k as double)", "--decimal r=,",
                "cast(l.day as date) = cast(r.day as date)", "--date-format r=",
                "cast(l.n as int) = length(r.k)", "--null r=NA");
        adviceByCondition.forEach((condition, advice) -> assertThat(
                        Call.of(List.of("sql", from + condition, left.toString(), right.toString()))
                                .err())
                .contains(advice));
    }

    /** In a query, the aliases are each the other table's name. */
    private static List<String> call(Path table, Path other, int seed) {
        List<String> call = new ArrayList<>(
                seed % 2 == 0
                        ? List.of("join", "--on", "id", "--select", "id,note,size,memo")
                        : List.of(
                                "sql",
                                "select other.id, note, size, memo from '" + table + "' other join '" + other
                                        + "' sales on other.id = sales.id order by size"));
        call.addAll(
                seed % 4 < 2
                        ? List.of(table.toString(), other.toString())
                        : List.of(other.toString(), table.toString()));
        call.addAll(List.of("--to", "jsonl"));
        return call;
    }

    /** Adds the first run of options in a message, as a shell would pass them. */
    private static boolean follow(String message, String table, List<String> call) {
        Matcher advice = ADVICE.matcher(message);
        if (!advice.find()) {
            return false;
        }
        for (Matcher option = Pattern.compile(ONE).matcher(advice.group()); option.find(); ) {
            String value = option.group(1).replace("'", "");
            assertThat(value).as(message).startsWith(table + "=");
            call.addAll(List.of(option.group().substring(0, option.group().indexOf(' ')), value));
        }
        return true;
    }

    /** Two notes are special: one starts with the text, and a later one ends with it. */
    private static List<List<String>> rows(String special, Random random) {
        int count = 4 + random.nextInt(200);
        int first = 1 + random.nextInt(count - 1);
        int second = first + 1 + random.nextInt(count - first);
        List<List<String>> rows = new ArrayList<>(List.of(List.of("id", "note", "size")));
        for (int id = 1; id <= count; id++) {
            String note = (id == first ? special : "") + "n" + random.nextInt(100) + (id == second ? special : "");
            rows.add(List.of("" + id, note, "" + 7 * id));
        }
        return rows;
    }

    private static String otherTable(int rows) {
        StringBuilder text = new StringBuilder("id,memo\n");
        List<String> memos = List.of("\"Köln, \"\"Süd\"\"\"", "C:\\temp", "NA", "#1");
        for (int id = 1; id < rows; id++) {
            text.append(id).append(',').append(memos.get(id % memos.size())).append('\n');
        }
        return text.toString();
    }

    private static String csv(List<List<String>> rows) {
        UnaryOperator<String> quote = cell -> "\"" + cell.replace("\"", "\"\"") + "\"";
        return lines(rows.stream().map(row -> row.stream().map(quote).toList()).toList(), ",");
    }

    private static String lines(List<List<String>> rows, String delimiter) {
        return rows.stream().map(row -> String.join(delimiter, row) + "\n").collect(Collectors.joining());
    }

    private static String withRowNames(String text, String delimiter) {
        return text.replaceAll("\n(?=.)", "\nname" + delimiter);
    }
}
