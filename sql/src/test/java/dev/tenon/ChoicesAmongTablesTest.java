package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that come from one table in some rows, and from another or from none in the rest. */
class ChoicesAmongTablesTest {
    @TempDir
    Path folder;

    /** A semicolon stands for a line's end. */
    private Table table(String name, String text) {
        return Ran.table(folder, name, text.replace(';', '\n') + "\n");
    }

    private static String rows(Join join) {
        return String.join(";", Ran.of(join).rows());
    }

    @Test
    void eachResultOfACaseIsReadInItsOwnTablesNotation() {
        Table uk = table("uk", "k,day;1,02/03/2024").dateFormat("dd/MM/yyyy");
        Table us = table("us", "k,day;2,02/03/2024").dateFormat("MM/dd/yyyy");
        String day = "case when uk.k is null then us.day else uk.day end";
        String query = "select k from uk full join us using (k) ";
        assertThat(rows(Join.sql(query + "where " + day + " = date '2024-03-02'", uk, us)))
                .isEqualTo("1");
        assertThat(rows(Join.sql(query + "order by " + day, uk, us).match("day", Match.DATE)))
                .isEqualTo("2;1");
    }

    @Test
    void aDeclaredTypeReadsEachResultInItsOwnTablesNotation() throws IOException {
        Table uk = table("uk", "k,day;1,02/03/2024").dateFormat("dd/MM/yyyy");
        Table us = table("us", "k,day;2,02/03/2024").dateFormat("MM/dd/yyyy");
        Path out = folder.resolve("out.jsonl");
        Join.sql("select case when uk.k is null then us.day else uk.day end d from uk full join us using (k)", uk, us)
                .type("d", "date")
                .to(Output.of(out))
                .run();
        assertThat(Files.readAllLines(out)).containsExactly("{\"d\":\"2024-03-02\"}", "{\"d\":\"2024-02-03\"}");
    }

    @Test
    void aFunctionOfAChoiceKeepsEachTablesNotation() {
        Table uk = table("uk", "k,day;1,02/03/2024").dateFormat("dd/MM/yyyy").zone(ZoneId.of("Europe/London"));
        Table us = table("us", "k,day;2,02/04/2024").dateFormat("MM/dd/yyyy").zone(ZoneId.of("America/New_York"));
        assertThat(rows(Join.sql("select cast(trim(day) as date) from uk full join us using (day)", uk, us)))
                .isEqualTo("2024-03-02;2024-02-04");
        String query = "select k from uk full join us using (k) where coalesce(uk.day, us.day) + interval 1 hour = ";
        assertThat(rows(Join.sql(query + "'2024-02-04T06:00:00Z'", uk, us))).isEqualTo("2");
        assertThat(rows(Join.sql(query + "'2024-03-02T01:00:00Z'", uk, us))).isEqualTo("1");
    }

    @Test
    void aTypedChoiceAmongTextFindsTheTextThatSpellsIt() {
        Table[] tables = {table("a", "k;1;x"), table("b", "k;2"), table("c", "k;1;2;x")};
        String from = "select c.k from a full join b on a.k = b.k join c on ";
        assertThat(rows(Join.sql(from + "c.k = coalesce(a.k, b.k * 1.00)", tables)))
                .isEqualTo("1;x;2");
        assertThat(rows(Join.sql(from + "c.k = case when a.k is null then b.k * 1.00 else a.k end", tables)))
                .isEqualTo("1;x;2");
    }

    @Test
    void whatFailsWithoutATablesRowFailsOnlyIfARowLacksIt() {
        String query = "select 10 / coalesce(b.n, 0) from a left join b using (k)";
        Table b = table("b", "k,n;1,4");
        assertThat(rows(Join.sql(query, table("a", "k;1"), b))).isEqualTo("2.5");
        assertThatThrownBy(() -> rows(Join.sql(query, table("a", "k;1;2"), b)))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("a.csv, line 3", "divided by zero");
    }

    @Test
    void aCaseGuardsAKeyThatThreeTablesShare() {
        String query =
                "select case when k <> 'x' then k * 2 else 0 end from a full join b using (k) full join c using (k)";
        assertThat(rows(Join.sql(query, table("a", "k;1;x"), table("b", "k;2;x"), table("c", "k;3"))))
                .isEqualTo("2;0;4;6");
    }

    @Test
    void aComputedKeyOfEveryTableJoinsRowsThatLackTheFirst() {
        Join join = Join.of(table("a", "k;p"), table("b", "k;q"), table("c", "k;P;Q"))
                .on("concat('-', lower(k))")
                .kind(JoinKind.FULL);
        assertThat(rows(join)).isEqualTo("p,,P;,q,Q");
    }
}
