package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What tenon's SQL says where DuckDB's says something else, or nothing. */
class QueryTest {
    @TempDir
    Path folder;

    /** Tables a, b and so on, with a semicolon for each line end. */
    private Join sql(String query, String... texts) {
        Table[] tables = new Table[texts.length];
        Arrays.setAll(tables, index -> table(Character.toString('a' + index), texts[index]));
        return Join.sql(query, tables);
    }

    private Table table(String name, String text) {
        return Ran.table(folder, name, text.replace(';', '\n') + "\n");
    }

    private static void assertWrites(Join join, String expected) {
        assertThat(String.join(";", Ran.of(join).lines())).isEqualTo(expected);
    }

    @Test
    void usingPutsItsKeysFirstAndOnce() {
        assertWrites(
                sql("select * from a full join b using (j, k)", "x,k,j;p,1,2", "k,x,j;1,q,2;3,r,4"),
                "j,k,x,x_b;2,1,p,q;4,3,,r");
    }

    @Test
    void usingLooksNoFurtherBackThanAComma() {
        assertWrites(sql("select * from a, b join c using (k)", "k;9", "x,k;p,1", "k,y;1,q"), "k,k_b,x,y;9,1,p,q");
    }

    @Test
    void aClashTakesTheAlias() {
        assertWrites(sql("select * from a x join a y on x.k = y.k", "k;1"), "k,k_y;1,1");
    }

    @Test
    void literalsAndCoalesceGetNames() {
        assertWrites(
                sql(
                        "select coalesce(y, x), 'it''s', 1.50, +.5, null, true as t from a left join b using (k)",
                        "k,x;1,p",
                        "k,y"),
                "y,it's,1.50,0.5,null,t;p,it's,1.50,0.5,,true");
    }

    @Test
    void anyWordButAFewKeywordsIsAName() {
        Join join = Join.sql(
                "select left.order, value, end from left left join right on key between low and high and left.from = right.from",
                table("left", "order,key,from;o,5,f"),
                table("right", "low,high,value,end,from;1,10,v,e,f"));
        assertWrites(join, "order,value,end;o,v,e");
    }

    @Test
    void quotedNamesHoldAnything() {
        Join join = Join.sql(
                "select \"a.b\", `x y`, \"say \"\"hi\"\"\" \"select\" from \"sales-2020\" s join 2021_x on S.K = 2021_x.k",
                table("sales-2020", "k,a.b,x y;1,p,q"),
                table("2021_x", "k,\"say \"\"hi\"\"\";1,r"));
        assertWrites(join, "a.b,x y,select;p,q,r");
    }

    @Test
    void commentsBlankLinesAndBackslashesAreStandard() {
        assertWrites(
                sql(
                        "select x -- it's\n\n\n\nfrom a /* a /* nested */ one */ join\u00A0b using (k) where x = 'c:\\';\n-- end",
                        "k,x;1,c:\\",
                        "k;1"),
                "x;c:\\");
    }

    @Test
    void headerlessTablesGoByNamesOrPositions() {
        Table left = table("a", "1,p;2,q");
        Table right = table("b", "2,r");
        assertWrites(
                Join.sql("select x, y from a join b using (k)", left.names("k", "x"), right.names("k", "y")),
                "x,y;q,r");
        assertWrites(Join.sql("select a.2, b.2 from a join b on a.1 = b.1", left, right), "q,r");
    }

    @Test
    void theKeysFindTheHeaderAndTheDelimiter() {
        assertWrites(sql("select x, y from a, b where id = ref", "Report;id|x;1|p,q", "ref:y;1:r"), "x,y;\"p,q\",r");
    }

    @ParameterizedTest
    @CsvSource({"semi, 2", "left semi, 2", "anti, 1", "LEFT ANTI, 1"})
    void semiAndAntiAreNotAliases(String kind, String key) {
        assertWrites(sql("select * from a " + kind + " join b on a.k = b.k", "k;1;2", "k;2;2"), "k;" + key);
        assertWrites(sql("select * from a t " + kind + " join b using (k)", "k;1;2", "k;2;2"), "k;" + key);
    }

    @Test
    void aSubqueryHidesOuterNames() {
        assertWrites(
                sql(
                        "select k from a where exists (select * from b where k = a.k and x = 'p')"
                                + " and not exists (select 1 from b where b.k = a.k and b.x = 'q' limit 1)",
                        "k,x;1,z;2,z;3,p",
                        "k,x;1,p;2,p;2,q"),
                "k;1");
    }

    @Test
    void equalityFollowsTheKeyRulesWhereverItStands() {
        String[] tables = {"k,x;007,p; b ,q;,r", "k,y;7,s;B,t;,u"};
        for (String on : List.of("l.k = b.k", "(l.k = b.k or x = y)", "not l.k <> b.k")) {
            Join join = sql("select x, y from a l join b on " + on, tables);
            assertWrites(join, "x,y");
            assertWrites(join.match(Match.IGNORE_CASE), "x,y;q,t");
            assertWrites(join.match("a.k", Match.IGNORE_CASE), "x,y;q,t");
            assertWrites(join.match("l.k", Match.IGNORE_CASE).nullsEqual(), "x,y;q,t;r,u");
        }
    }

    @Test
    void aBlankDiffersFromTextButANullDoesNot() {
        Join join = sql(
                "select k from a join b using (k) where x <> y", "k,x;1,\"\";2,;3,\"\";4,p", "k,y;1,p;2,p;3,\"\";4,p ");
        assertWrites(join, "k;1");
        assertWrites(join.nullsEqual(), "k;1;2");
    }

    @Test
    void theLiteralDecidesHowAColumnIsCompared() {
        String[] tables = {"k,n,f;1,007,TRUE;1,10,false;1,9007199254740993,", "k;1"};
        String start = "select n from a join b using (k) where ";
        assertWrites(sql(start + "n = 7", tables), "n;007");
        assertWrites(sql(start + "n = '7'", tables), "n");
        assertWrites(sql(start + "n < '9'", tables), "n;007");
        assertWrites(sql(start + "n > 9007199254740992.5", tables), "n;9007199254740993");
        assertWrites(sql(start + "n in (7.0, '10')", tables), "n;007;10");
        assertWrites(sql(start + "f = true", tables), "n;007");
    }

    @Test
    void textWhereANumberBelongsIsAnErrorWithItsLine() {
        assertThatThrownBy(() -> sql("select * from a join b using (k) where n > 1", "k,n;1,2;1,n/a", "k;1")
                        .run())
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("a.csv", "line 3", "\"n/a\" is not a number");
    }

    @Test
    void eachTableHasItsOwnDecimalMark() {
        Table prices = table("a", "id|p;1|9,5;2|1.000,5").decimalMark(',');
        assertWrites(
                Join.sql(
                        "select id, hi from a join b on p between lo and hi where p > 9.25",
                        prices,
                        table("b", "lo,hi;2,10.5;11,2000")),
                "id,hi;1,10.5;2,2000");
    }

    @Test
    void likeDoesNotBacktrackExponentially() {
        String query = "select k from a join b using (k) where x not like '" + "%a".repeat(50) + "b'";
        assertWrites(sql(query, "k,x;1," + "a".repeat(5000), "k;1"), "k;1");
    }

    @Test
    void whereFiltersAndOnUnmatches() {
        String[] tables = {"k;1;2;3", "k,y;1,p;2,q"};
        assertThat(Ran.of(sql("select * from a join b on a.k = b.k where y = 'p'", tables))
                        .counts())
                .containsExactly("1/2/0", "1/0/1");
        assertThat(Ran.of(sql("select * from a join b on a.k = b.k and y = 'p'", tables))
                        .counts())
                .containsExactly("1/2/0", "1/1/0");
        assertThat(Ran.of(sql("select * from a, b where a.k = b.k and a.k < 3", tables))
                        .counts())
                .containsExactly("2/0/1", "2/0/0");
        assertThat(Ran.of(sql("select * from a join b on a.k = b.k where a.k > y", tables))
                        .counts())
                .containsExactly("2/1/0", "2/0/0");
    }

    @Test
    void anImpliedEqualityKeepsTheWrittenOrder() {
        Join join = sql("select y, z from a, b, c where a.k = c.k and b.k = c.k", "k;1", "k,y;1,p;1,q", "k,z;1,r;1,s");
        assertThat(join.explain()).contains("inner join with b on a.k = b.k").doesNotContain("cross");
        assertWrites(join, "y,z;p,r;p,s;q,r;q,s");
    }

    @Test
    void aCommaWaitsForTheTableThatLinksItAndKeepsItsColumns() {
        Join join = sql("select * from a, b, c where a.k = c.k and b.j = c.j", "k;2;1", "j,y;7,p;8,q", "k,j;1,7;2,8");
        assertThat(join.explain())
                .containsSubsequence("inner join with c on", "inner join with b on")
                .doesNotContain("cross");
        assertWrites(join, "k,j,y,k_c,j_c;2,8,q,2,8;1,7,p,1,7");
    }

    @Test
    void coalesceOfFullJoinKeysIsAKey() {
        Join join = sql(
                "select x, y, z from a full join b on a.k = b.k full join c on coalesce(a.k, b.k) = c.k",
                "k,x;1,p;,q",
                "k,y;2,r",
                "k,z;1,s;2,t");
        assertThat(join.explain()).contains("full join with c on coalesce(a.k, b.k) = c.k (text)");
        assertWrites(join, "x,y,z;p,,s;q,,;,r,t");
    }

    @Test
    void limitKeepsTheFirstRows() {
        Ran ran = Ran.of(sql("select x from a join b using (k) limit 2", "k,x;1,p;2,q;1,r;1,s", "k;1"));
        assertThat(ran.rows()).containsExactly("p", "r");
        assertThat(ran.result().complete()).isFalse();
        assertWrites(sql("select x from a join b using (k) limit 0", "k,x;1,p", "k;1"), "x");
    }
}
