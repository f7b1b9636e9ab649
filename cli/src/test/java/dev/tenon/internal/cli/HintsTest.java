package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Hint;
import dev.tenon.Join;
import dev.tenon.JoinResult;
import dev.tenon.Output;
import dev.tenon.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each hint appears when it should, and the option that it suggests really mends the join. */
class HintsTest {
    @TempDir
    Path folder;

    /** Lines of a table are separated by {@code /} with a space on each side. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k / ann / Bo          | k / ann / bo             | --on k         | case         | --match ignore-case | 2
            k / Straße            | k / STRASSE              | --on k         | case         | --match ignore-case | 1
            k / 1 / 7.0 / 6.4e2   | k / 1 / 007 / 640        | --on k         | number       | --match number      | 3
            k;a / 1.234,5;p / 2;q | k / 1234.5 / 2           | --on k         | number       | --match number --decimal l=, | 2
            x,y / a,01 / b,2      | x,y / a,1 / b,2          | --on x,y       | number       | --match y=number    | 2
            x,y / A,1 / b,2       | x,y / a,1 / b,2          | --on x,y       | case         | --match x=ignore-case | 2
            a,01 / b,2            | a,1 / b,2                | --on 1,2       | number       | --match r.2=number  | 2
            k / 2024-01-31        | k / 31/01/2024           | --on k         | date         | --match date --date-format r=dd/MM/yyyy | 1
            k / 1/31/2024 9:05    | k / 2024-01-31           | --on k         | date         | --match date --date-format 'l=M/d/yyyy[ H:mm[:ss]]' | 1
            k / 31-Jan-2024       | k / 45322                | --on k         | date         | --match date --date-format l=dd-MMM-yyyy --date-format r=excel | 1
            k,d / 5,31.01.2024    | k,d / 5,20240131         | --on k,d       | date         | --match d=date --date-format l=dd.MM.yyyy --date-format r=yyyyMMdd | 1
            k / Jan 14 2024       | k / 2024-01-14           | --on k         | date         | --match date --date-format 'l=MMM dd yyyy' | 1
            k / 2024-03-01T22:00 / 2024-03-01T23:00 | k / 2024-03-01 22:00:00 / 2024-03-01 23:00:00 | --on k | time | --match time | 2
            k / 2024-03-01 22:00  | k / 2024-03-01T22:00Z    | --on k         | time         | --match time --zone l=UTC | 1
            k / $400.00 / (3.50)  | k / 400 / -3.5           | --on k         | amount       | --match amount      | 2
            k / Côte d'Ivoire     | k / Cote dIvoire         | --on k         | name         | --match name        | 1
            k / Bo / Bo / bo      | k / bo                   | --on k         | case         | --match ignore-case | 3
            k / 07                | k / 7                    | --on k --match k=text | number | --match k=number   | 1
            k,a / 07,x            | k,b / 7,x                | --on k --where a=b | number   | --match k=number    | 1
            k / x07               | k / 7                    | --on substr(k,2)=k | number   | --match number      | 1
            k / 2.5E+11           | k / 250000000000         | --on k         | number       | --match number      | 1
            k / 1 / 1 / 2         | k,b / 1,x / 1,y / 2,z    | --on k         | many-to-many | --multiple first    | 3
            k / N/A / 1           | k / N/A / 1              | --on k         | null-text    | --null r=N/A          | 1
            k / \\N / 1           | k / \\N / 1              | --on k         | null-text    | --null 'r=\\N'        | 1
            k / NULL / 1          | k / NULL / 1             | --on k -i      | null-text    | --null r=NULL         | 1
            k / null / 1          | k / null / 1             | --on k -i      | null-text    | --null r=null         | 1
            k / NULL / 1          | k / "NULL" / 1           | --on k         | null-text    | --null l=NULL         | 1
            x,y,z / a,N/A,b / a,1,b | x,y,z / a,N/A,b / a,1,b | --on x,y,z    | null-text    | --null r=N/A          | 1
            k / NA / NA / 1       | k / NA / NA / 1          | --on k         | null-text    | --null r=NA           | 1
            x,y / a,NaN / a,1     | x,y / a,NaN / a,1        | --on x,y       | null-text    | --null r=NaN          | 1
            """)
    void followingTheHintMendsTheJoin(
            String left, String right, String keys, String cause, String option, long mendedRows) throws IOException {
        assertThat(join(left, right, keys).hints())
                .filteredOn(hint -> hint.cause().equals(cause))
                .extracting(Hint::option)
                .containsExactly(option);

        JoinResult mended = join(left, right, keys + " " + option);
        assertThat(mended.rowsWritten()).isEqualTo(mendedRows);
        assertThat(mended.hints()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k / 1 / 1 / 2     | k / 1 / 3          | --on k
            k / 1 / 2         | k / 1 / 1 / 3      | --on k
            k / 1 / 1         | k / 1 / 1          | --on k --semi
            k / NA / DE       | k / NA / FR        | --on k
            k / NULL / 1      | k / 1              | --on k
            k / 10 / 100 / 5  | k / 1 / 5          | --on k
            k / bo            | k / bo / BO        | --on k
            k / aB1 / ab1     | k / aB1            | --on k
            k / aB1c / aBc1 / 1aBc / 1aBc / 1aBC | k / 1aBC | --on k
            k / Bo / al       | k / bo / BO / al   | --on k
            k / 1.5 / 2.5 / 3 | k / 1 / 2 / 3 / 15 | --on k
            k / -1 / -2 / 3   | k / 1 / 2 / 3      | --on k
            k / $4 / x        | k / €4 / x         | --on k
            k / A1 / 2        | k / 1 / 2          | --on k
            k / 2024-03-01T09:00 / x | k / 2024-03-01 10:00 / x | --on k
            k / 1 / 1         | k / 1 / 1          | --cross
            k / 1             | k                  | --on k
            """)
    void isSilentWithoutASurprise(String left, String right, String options) throws IOException {
        assertThat(join(left, right, options).hints()).isEmpty();
    }

    @Test
    void namesEveryDatePatternThatFits() throws IOException {
        assertThat(join("k / 2024-02-01", "k / 01/02/2024", "--on k")
                        .hints()
                        .get(0)
                        .message())
                .contains("fit dd/MM/yyyy and MM/dd/yyyy");
    }

    @Test
    void saysWhatBecomesOfKeysThatAreNotNumbers() throws IOException {
        Hint hint = join("k / 07 / A1 / 2", "k / 7 / 2", "--on k").hints().get(0);
        assertThat(hint.option()).isEqualTo("--match number --rejects rejects.csv");
        assertThat(hint.message()).contains("sets aside", "\"A1\"");
    }

    @Test
    void saysWhatBecomesOfKeysThatAreNotDates() throws IOException {
        Hint hint = join("k / 31/01/2024 / unknown", "k / 2024-01-31", "--on k")
                .hints()
                .get(0);
        assertThat(hint.option()).isEqualTo("--match date --date-format l=dd/MM/yyyy --rejects rejects.csv");
        assertThat(hint.message()).contains("sets aside", "\"unknown\"");
    }

    @Test
    void callsATableAsItsOptionMustAndNotByItsAlias() throws IOException {
        Table days = Table.of(Files.writeString(folder.resolve("days.csv"), "d\n31/01/2024\n"));
        Table iso = Table.of(Files.writeString(folder.resolve("iso.csv"), "d\n2024-01-31\n"));
        assertThat(Join.sql("select * from iso b join days a using (d)", days, iso)
                        .run()
                        .hints()
                        .get(0)
                        .option())
                .isEqualTo("--match date --date-format days=dd/MM/yyyy");
    }

    @Test
    void givesAQueryTheConditionAndNoOption() throws IOException {
        Table left = Table.of(Files.writeString(folder.resolve("l.csv"), "Order No\n#1\n#2\n"));
        Table right = Table.of(Files.writeString(folder.resolve("r.csv"), "id\n1\n2\n"));
        String query = "select * from l a join r b on ";

        Hint hint = Join.sql(query + "a.\"Order No\" = b.id", left, right)
                .run()
                .hints()
                .get(0);

        assertThat(hint.option()).isEmpty();
        assertThat(Join.sql(query + hint.message().replaceFirst(".* try ON ", ""), left, right)
                        .run()
                        .rowsWritten())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k / 2.04567E+11 / 2.04568E+11 | k / 204567120031 / 204568000000 | rounded | l has keys such as "2.04567E+11"
            k / 204567120031 / 5          | k / 2.04567E+11 / 5             | rounded | r has keys such as "2.04567E+11"
            k / Al / bo                   | k / al / bo / BO                | case    | r holds both "BO" and "bo"
            k / 1.1 / 1.20                | k / 1.10 / 1.1 / 1.2            | number  | r holds both
            k / 31/01/2024 / soon         | k / 2024-01-31 / soon           | date    | the rows that match on "soon"
            """)
    void namesTheCauseButNoOptionThatWouldDoHarm(String left, String right, String cause, String words)
            throws IOException {
        assertThat(join(left, right, "--on k").hints()).singleElement().satisfies(hint -> {
            assertThat(hint.cause()).isEqualTo(cause);
            assertThat(hint.option()).isEmpty();
            assertThat(hint.message()).contains(words).doesNotContain("--");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            k / $400.00     | k / 400  | --match l.k=amount
            k / (400.00)    | k / -400 | --match l.k=amount
            k / "$1,400.00" | k / 1400 | --match l.k=amount --decimal l=.
            """)
    void theRuleForNumbersAdvisesThatForAmounts(String left, String right, String option) throws IOException {
        assertThatThrownBy(() -> join(left, right, "--on k --match number")).hasMessageEndingWith("Add " + option);
        assertThat(join(left, right, "--on k --match number " + option).rowsWritten())
                .isEqualTo(1);
    }

    @Test
    void suggestsNoOptionForANullInQuotes() throws IOException {
        Hint hint = join("k / \"NULL\"", "k / \"NULL\"", "--on k").hints().get(0);
        assertThat(hint.option()).isEmpty();
        assertThat(hint.message()).contains("in quotes");
    }

    @Test
    void showsKeysOfBothSidesWhenNothingMatched() throws IOException {
        assertThat(join("k / apple", "k / 17", "--on k").hints())
                .extracting(Hint::example)
                .containsExactly("l has \"apple\"; r has \"17\"");
    }

    @Test
    void suspectsAnUnquotedGlob() throws IOException {
        Path third = Files.writeString(folder.resolve("r2.csv"), "k,b\n1,y\n");
        assertThat(join("k / 1", "k,b / 1,x", "--on k " + third).hints())
                .extracting(Hint::cause)
                .containsExactly("same-columns");
        assertThat(join("k / 1", "k,b / 1,x", "--on k later=" + third).hints()).isEmpty();
    }

    private JoinResult join(String left, String right, String options) throws IOException {
        List<String> arguments = new ArrayList<>();
        arguments.add(Files.writeString(folder.resolve("l.csv"), left.replace(" / ", "\n") + "\n")
                .toString());
        arguments.add(Files.writeString(folder.resolve("r.csv"), right.replace(" / ", "\n") + "\n")
                .toString());
        Pattern.compile("'[^']*'|\\S+")
                .matcher(options)
                .results()
                .forEach(word -> arguments.add(word.group().replace("'", "")));
        ParsedArguments parsed = new ParsedArguments(new JoinCommand(), arguments.toArray(String[]::new));
        return new JoinCommand()
                .toJoin(parsed, Output.of(OutputStream.nullOutputStream()), Host.LOCAL)
                .run();
    }
}
