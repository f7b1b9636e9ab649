package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a query cannot say is refused by name, and never ignored. */
class RefusalTest {
    private static final String JOIN = "a join b on a.k = b.k";

    @TempDir
    Path folder;

    private Join join(String query) {
        return Join.sql(
                query.replace("@J", JOIN), Ran.table(folder, "a", "k,x\n1,p\n"), Ran.table(folder, "b", "k,y\n1,q\n"));
    }

    private void assertRefused(String query, String message) {
        assertThatThrownBy(() -> join(query).run())
                .as(query.substring(0, Math.min(query.length(), 100)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
        select distinct x from @J                              => DISTINCT is not
        select distinct on (x) x from @J                       => DISTINCT is not
        select all x from @J                                   => ALL is not
        select top 1 x from @J                                 => TOP is not
        select top (1) x from @J                               => TOP(...) is not
        select first 1 x from @J                               => FIRST is not
        select x into t from @J                                => INTO is not
        select /*+ hash */ x from @J                           => hint
        select x from @J group by x                            => GROUP BY is not
        select x from @J having x = 'p'                        => HAVING is not
        select x from @J qualify x = 'p'                       => QUALIFY is not
        select x from @J window w as (x)                       => WINDOW is not
        select x from @J connect by x = y                      => CONNECT BY is not
        select x from @J limit 1 offset 1                      => OFFSET is not
        select x from @J limit 1, 1                            => OFFSET
        select x from @J limit 1 limit 2                       => syntax error
        select x from @J limit 1 by x                          => "by"
        select x from @J limit -1                              => whole number
        select x from @J limit 1.5                             => whole number
        select x from @J limit null                            => whole number
        select x from @J limit x                               => whole number
        select x from @J fetch first 1 rows only               => FETCH is not
        select x from @J for update                            => FOR is not
        select x from @J union select x from a                 => UNION is not
        select x from a intersect select y from b              => INTERSECT is not
        select x from a minus select y from b                  => MINUS SELECT is not
        select * except (x) from @J                            => EXCEPT is not
        select * replace (y as x) from @J                      => REPLACE is not
        select * z from @J                                     => "z"
        with c as (select x from a) select * from c, b     => not with "with"
        delete from a                                      => not with "delete"
        (select x from @J)                                 => SELECT
        select x from @J; select 1                             => second statement
        select 1                                               => FROM
        select x from a natural join b                         => NATURAL is not
        select x from a asof join b on a.k = b.k               => one of >=, >, <= and <
        select x from a asof join b on a.k > b.k and a.x > b.k => one of >=, >, <= and <
        select x from a left any join b on a.k = b.k           => ANY JOIN is not
        select x from a inner hash join b on a.k = b.k         => HASH JOIN is not
        select x from a positional join b                      => POSITIONAL JOIN is not
        select x from a straight_join b on a.k = b.k           => STRAIGHT_JOIN is not
        select x from a cross apply b                          => CROSS APPLY is not
        select x from a right semi join b on a.k = b.k         => SEMI JOIN
        select x from a anti left join b on a.k = b.k          => ANTI
        select x from a anti, b                                => ANTI
        select x from a outer join b on a.k = b.k              => OUTER JOIN needs
        select x from a left right join b on a.k = b.k         => LEFT RIGHT JOIN is not
        select x from a cross outer join b                     => CROSS OUTER JOIN is not
        select x from a join b                                 => ON or USING
        select x from a cross join b on a.k = b.k              => takes no ON
        select x from a, b on a.k = b.k                        => takes no ON
        select x from @J on x = y                              => one ON
        select x from a join b using (a.k)                     => ".k"
        select x from a join b using (k, k)                    => twice
        select x from a, b right join a c on b.k = c.k         => RIGHT JOIN after a comma
        select x from (@J)                                     => bracket in FROM
        select x from (select * from a) s, b                   => subquery in FROM
        select x from a, lateral (select * from b) s           => LATERAL is not
        select x from a, b t(k, y)                             => T(...) is not
        select x from a, b tablesample system (1)              => TABLESAMPLE is not
        select x from a, b with (nolock)                       => WITH is not
        select x from a, b use index (i)                       => INDEX(...) is not
        select x from a, b pivot (y for k in (1))              => PIVOT(...) is not
        select x from a.csv, b                                 => file's name
        select s.a.x from @J                                   => no table is called "s"
        select x[1] from @J                                    => "["
        select count(*) from @J                                => column 8: COUNT(...) is not
        select sum(distinct x) from @J                         => SUM(...) is not supported: tenon does not group
        select rank() over (order by x) from @J                => RANK(...) is not
        select lower(x) over w from @J                         => OVER
        select a.k % 2 from @J                                 => "%" is not
        select nullif(x) from @J                               => takes 2
        select filename(c) from @J                             => no table is called "c"
        select line_number(a.k) from @J                        => name of a table
        select interval 3 day from @J                          => added to a time
        select x + interval '1 day 2 hours' from @J            => one number and one unit
        select a.* exclude (y) from @J                         => not among
        select * exclude (k, x, y) from @J                     => no column
        select x from @J order by 2                            => ORDER BY 2 is not
        select x from @J order by 'x'                          => single quotes
        select exists (select 1 from b) from a                 => as a value
        select x'1F' from @J                                   => syntax error
        select (select 1) from @J                              => subquery
        select coalesce(1, z) from @J                          => no table has a column "z"
        select * escape from @J                                => "escape"
        select coalesce() from @J                              => coalesce takes
        select coalesce(*) from @J                             => near "*"
        select coalesce(x).y from @J                           => ".y"
        select coalesce(x)(y) from @J                          => near "("
        select coalesce(x limit 1) from @J                     => near "limit"
        select 1e99999999999 from @J                           => 1,000 digits
        select x from a, b where a.k = b.k(+)                  => near "("
        select x from a, b where a.k *= b.k                    => syntax error
        select x from @J where x // y                          => "//"
        select x from @J where x = ?                           => "?"
        select x from @J where (x, y) = (y, x)                 => row of values
        select x from @J where x ilike 'p'                     => ILIKE is not
        select x from @J where x similar to 'p'                => SIMILAR TO is not
        select x from @J where x is not true                   => IS TRUE is not
        select x from @J where x between symmetric y and y     => SYMMETRIC is not
        select x from @J where x in (select y from b)          => IN with a subquery
        select x from @J where x in y                          => IN takes
        select x from @J where x = any (select y from b)       => ANY(...) is not
        select x from @J where x like 'p' escape 'ab'          => one character
        select x from @J where x like 'p!' escape '!'          => ends with
        select x from @J where 'p' < 1                         => not a number
        select x from a where x = 'p' or exists (select 1 from b) => under OR
        select x from a where not (x = 'p' and exists (select 1 from b)) => under OR
        select x from a join b on exists (select 1 from b)     => EXISTS in ON
        select x from a where exists (select max(y) from b)    => MAX(...) is not
        select x from a where exists (select 1 from b, a)      => inside EXISTS
        select x from a where exists (select 1 from b limit 0) => inside EXISTS
        select x from a where exists (select z from b)         => "z"
        select x from a where exists (x)                       => SELECT
        select y from a semi join b on a.k = b.k               => "y" is in b
        select k from @J                                       => ambiguous
        select c.x from @J                                     => no table is called "c"
        select a.x from a t, b                                 => no table is called "a"
        select x from a, c                                     => no table is called "c"
        select x from a, a, b                                  => alias
        select x from a, a c                                   => b.csv is given
        select x v, y v from @J                                => two output columns
        select x from @J where y = "q"                         => single quotes
        select x from @J where y = 'q                          => column 47: this ' is never closed
        select x from @J where (y = 'q'                        => column 43: this ( is never closed
        select x from @J /* oh                                 => never closed
        select x, from @J                                      => column 11: syntax error near "from"
        select x from @J where x = y and                       => ends too soon
        select x from @J where x = 'p' and and y = 'q'         => column 55: syntax error
        select x from @J where x = 'p' y = 'q'                 => column 51: syntax error near "y"
        select x form @J                                       => syntax error
        """)
    void isRefused(String query, String message) {
        assertRefused(query, message);
    }

    @Test
    void anErrorGivesItsLine() {
        assertRefused("select x\r\n-- the tables\rfrom @J\n\n  group by x", "line 5, column 3: GROUP BY");
    }

    @Test
    void anEmptyQueryIsRefused() {
        assertRefused(" -- nothing", "empty");
    }

    @Test
    void absurdNestingIsRefused() {
        assertRefused("select x from @J where " + "(".repeat(100_000) + "x = y" + ")".repeat(100_000), "nested");
        assertRefused("select x from @J where " + "not ".repeat(100_000) + "x = y", "nested");
        for (String link : List.of(" + x", "::int", ".x")) {
            assertRefused("select x from @J where x" + link.repeat(100_000), "nested");
        }
        for (String link : List.of(" = not x", " in x", " between x")) {
            assertRefused("select x from @J where x" + link.repeat(100_000), "the query, line 1");
        }
        for (String opening : List.of("- ", "case when x then ", "case ")) {
            assertRefused("select " + opening.repeat(100_000) + "x from @J", "nested");
        }
        assertRefused("select " + "nullif(".repeat(60) + "x" + ", y)".repeat(60) + " from @J", "nested");
        assertRefused("select x from @J " + "/* ".repeat(100_000), "never closed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "not (", "(x = y or ", "(x <> y and ", "((x) <> (y) and not ("})
    void theDeepestNestingIsReadOrFailsWithoutBacktrackingForEver(String opening) {
        int brackets = opening.startsWith("((") ? 2 : 1;
        String start = "select x from @J where " + opening.repeat(60 / brackets);
        assertThat(join(start + "x <> y" + ")".repeat(60)).run().rowsWritten()).isEqualTo(1);
        assertRefused(start + "x <> y y" + ")".repeat(60), "syntax error");
    }

    @Test
    void deepValuesAndSubqueriesDoNotBacktrackForEver() {
        String coalesce = "coalesce(".repeat(60) + "x" + ", y)".repeat(60);
        assertThat(join("select " + coalesce + " from @J where " + coalesce + " = 'p'")
                        .run()
                        .rowsWritten())
                .isEqualTo(1);
        assertRefused("select " + coalesce.replace("x", "x x") + " from @J", "syntax error");
        assertRefused(
                "select x from a where " + "exists (select 1 from b where ".repeat(60) + "true" + ")".repeat(60),
                "inside EXISTS");
        assertRefused("select " + "(select ".repeat(60) + "1 1" + ")".repeat(60) + " from @J", "the query");
        assertRefused("select x from " + "(".repeat(60) + "a a a" + ")".repeat(60), "the query");
        assertRefused("select x from @J where " + "x in (".repeat(60) + "1 1" + ")".repeat(60), "the query");
    }

    @Test
    void longListsAndChainsAreNotNesting() {
        String list = IntStream.range(0, 20_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        String query = "select x from @J where a.k in (" + list + ") and (" + "x = 'z' or ".repeat(10_000) + "x = 'p')";
        assertThat(join(query).run().rowsWritten()).isEqualTo(1);
    }

    @Test
    void parsingStartsNoThread() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        assertRefused("select x from @J where x = = y", "syntax error");
        assertThat(before).containsAll(Thread.getAllStackTraces().keySet());
    }
}
