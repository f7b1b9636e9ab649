package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expressions in each clause, and the clauses that need no join. The functions themselves are tested with their code. */
class ExpressionQueryTest {
    @TempDir
    Path folder;

    /** A semicolon stands for a line's end. */
    private Table table(String name, String text) {
        return Ran.table(folder, name, text.replace(';', '\n') + "\n");
    }

    private static void assertWrites(Join join, String expected) {
        assertThat(String.join(";", Ran.of(join).lines())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            1 + n * 2 - 3                                      => 12
            (1 + n) * -2                                       => -16
            n -1                                               => 6
            - n + .5                                           => -6.5
            n - 2 - 1                                          => 4
            s || n + 1                                         => Ab8
            left(s, 1) || right(s, 1)                          => Ab
            cast(n as decimal(5, 2))                           => 7.00
            n::int + 1                                         => 8
            n > 5 and not s = 'x'                              => true
            n not between 1 and 6 and n not in (1, 2)          => true
            n in (1, null) is null                             => true
            not n in (1, n + 0)                                => false
            s not like 'A%'                                    => false
            end is not distinct from null                      => true
            case n when 6 then 'p' when 7 then 'q' end         => q
            case when end is null then day else end end        => 2024-02-28
            coalesce(nullif(s, 'Ab'), 'none')                  => none
            cast(day as date) + interval 2 day = date '2024-03-01'   => true
            interval '2 days' + day = timestamp '2024-03-01 00:00:00' => true
            day - interval (n) days = date '2024-02-21'        => true
            line_number(t)                                     => 2
            filename(t) like '%t.csv'                          => true
            """)
    void hasTheValue(String expression, String value) {
        Table table = table("t", "n,s,end,day;7,Ab,,2024-02-28");
        assertWrites(Join.sql("select " + expression + " as v from t", table), "v;" + value);
    }

    @Test
    void theColumnsOfAQueryOverOneTableFindItsHeader() {
        Table titled = table("t", "Sales in May;;n,s;7,Ab");
        assertWrites(Join.sql("select s from t", titled), "s;Ab");
        assertWrites(Join.sql("select * from t where t.n > 1", titled), "n,s;7,Ab");
    }

    @Test
    void aTimeOfDayWithAnOffsetIsWhatUtcShows() {
        Table times = table("t", "at;00:30+02:00;22:00Z;23:30+02:00").dateFormat("HH:mmXXX");
        assertWrites(
                Join.sql("select * from t order by at", times).match("at", Match.TIME),
                "at;23:30+02:00;22:00Z;00:30+02:00");
        assertWrites(Join.sql("select * from t where at = '22:30'", times).match("at", Match.TIME), "at;00:30+02:00");
    }

    @Test
    void anExpressionIsNamedAsItIsWritten() {
        assertWrites(Join.sql("select lower(s), n +\n  1 from t", table("t", "n,s;7,Ab")), "lower(s),n + 1;ab,8");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            x                        => 2,9;4,9;1,10;3,
            x desc                   => 1,10;2,9;4,9;3,
            x nulls first, 1 desc    => 3,;4,9;2,9;1,10
            x desc nulls first       => 3,;1,10;2,9;4,9
            k desc                   => 4,9;3,;2,9;1,10
            y                        => 4,9;1,10;2,9;3,
            -x, y                    => 1,10;4,9;2,9;3,
            n desc limit 1           => 1,10
            """)
    void sortsBy(String order, String rows) {
        Join join = Join.sql(
                "select a.k, n as x from a join b on a.k = b.k order by " + order,
                table("a", "k,n;1,10;2,9;3,;4,9"),
                table("b", "k,y;1,q;2,r;3,s;4,p"));
        assertWrites(join, "k,x;" + rows);
    }

    @Test
    void inOrderByAnAliasHidesAColumnButTheNameOfCoalesceDoesNot() {
        Table table = table("t", "x,y;2,1;,0;1,2");
        assertWrites(Join.sql("select y as x from t order by x", table), "x;0;1;2");
        assertWrites(Join.sql("select y as x from t order by x + 0", table), "x;2;1;0");
        assertWrites(Join.sql("select coalesce(x, y) from t order by x", table), "x;1;2;0");
        assertWrites(Join.sql("select y as X, x from t order by x", table), "X,x;2,1;1,2;0,");
    }

    @Test
    void excludeTakesOutColumnsByNameOrByTable() {
        Table[] tables = {table("a", "k,x;1,p"), table("b", "k,x;1,q")};
        assertWrites(Join.sql("select * exclude (x) from a join b on a.k = b.k", tables), "k,k_b;1,1");
        assertWrites(Join.sql("select * exclude (a.x, b.k) from a join b on a.k = b.k", tables), "k,x;1,q");
        assertWrites(Join.sql("select * exclude k from a full join b using (k)", tables), "x,x_b;p,q");
        assertWrites(Join.sql("select b.* exclude (k), a.k from a join b using (k)", tables), "x,k;q,1");
    }

    @Test
    void aTableWinsOverAColumnWithADot() {
        Table table = table("t", "x,t.x,u.x;p,q,r");
        assertWrites(Join.sql("select t.x, u.x, t.t.x from t", table), "x,u.x,t.x;p,r,q");
    }

    @Test
    void anEqualityOfExpressionsIsAKey() {
        Join join = Join.sql(
                "select zip, city from a, b where not lower(code) <> left(zip, 2)",
                table("a", "zip;ab-1;cd-2"),
                table("b", "code,city;CD,p"));
        assertThat(join.explain()).contains("inner join with b on left(a.zip, 2) = lower(b.code)");
        assertWrites(join, "zip,city;cd-2,p");
    }

    @Test
    void expressionsFollowATableThatWaits() {
        Join join = Join.sql(
                "select y || z as v, line_number(b) as line from a, b, c where a.k = c.k and b.j + 1 = c.j and y <> 'r' order by y",
                table("a", "k;2;1"),
                table("b", "j,y;6,p;7,q;7,r"),
                table("c", "k,j,z;1,7,s;2,8,t"));
        assertWrites(join, "v,line;ps,2;qt,3");
    }

    @Test
    void noKeyIsImpliedAcrossTwoRules() {
        Join join = Join.sql(
                "select x, y from a, b, c where x = c.k and y = c.k",
                table("a", "x;p"),
                table("b", "y;P"),
                table("c", "k;p"));
        assertWrites(join.match("y", Match.IGNORE_CASE), "x,y;p,P");
    }

    @Test
    void aPathInFromIsATableLikeAnyOther() throws IOException {
        Path sales = Files.writeString(folder.resolve("sales.csv"), "k;n\n1;1,5\n2;2,5\n");
        String query = "select sales.k from '" + sales + "' join b using (k) where n < 2";
        Table other = table("b", "k;1");
        Join join = Join.sql(query, other, Table.of(sales).decimalMark(','));
        assertWrites(join, "k;1");

        Join unread = Join.sql("select n from '" + sales + "' join b using (k)", other);
        Path unmatched = folder.resolve("unmatched.csv");
        unread.unmatched("sales", Output.of(unmatched)).run();
        assertThat(Files.readAllLines(unmatched)).hasSize(2).last().asString().startsWith("2");
        assertThatThrownBy(() -> unread.to(Output.of(sales)).run()).isInstanceOf(UsageException.class);
        assertThat(sales).content().startsWith("k;n");
    }
}
