package dev.tenon.internal.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.format.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written is read with DuckDB, and the reverse. */
class JsonExchangeTest {
    @TempDir
    Path folder;

    @Test
    void linesAreCompactAndValuesGoByTheirKind() throws IOException {
        List<List<String>> rows = List.of(
                List.of("number:2.50", "text:007"),
                List.of("boolean:true", "quoted:true"),
                List.of("null:NULL", "absent:"),
                List.of("nested:[1,{\"😀\":2}]", "temporal:2024-01-31T08:00:00"),
                List.of("number:NaN", "number:-Infinity"));
        String lines = """
                {"k":2.50,"a\\"😀":"007"}
                {"k":true,"a\\"😀":"true"}
                {"k":null,"a\\"😀":null}
                {"k":[1,{"😀":2}],"a\\"😀":"2024-01-31T08:00:00"}
                {"k":"NaN","a\\"😀":"-Infinity"}
                """;
        List<Column> columns = Tables.mixed("k", "a\"😀");
        assertThat(Files.readString(Tables.write(folder.resolve("t.jsonl"), columns, rows)))
                .isEqualTo(lines);
        assertThat(Files.readString(Tables.write(folder.resolve("t.json"), columns, rows)))
                .isEqualTo("[\n" + lines.strip().replace("\n", ",\n") + "\n]\n");
        assertThat(Files.readString(Tables.write(folder.resolve("t.json"), columns, List.of())))
                .isEqualTo("[]\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jsonl", "json"})
    void awkwardTextSurvivesBothWays(String extension) throws IOException, SQLException {
        List<List<String>> rows = Tables.awkwardTexts().stream()
                .map(text -> List.of("text:" + text, "number:" + text.length(), "nested:{\"n\":[1,2]}"))
                .toList();
        Path ours = Tables.write(folder.resolve("ours." + extension), Tables.mixed("text", "length", "nested"), rows);
        Path theirs = folder.resolve("theirs." + extension);
        List<String> read = new ArrayList<>();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duckDb.createStatement()) {
            sql.execute("SET autoinstall_known_extensions = false");
            sql.execute("CREATE TABLE t AS FROM read_json('" + ours + "')");
            sql.execute("COPY t TO '" + theirs + "' (FORMAT json, ARRAY " + extension.equals("json") + ")");
            try (ResultSet result = sql.executeQuery("SELECT text FROM t")) {
                while (result.next()) {
                    read.add(result.getString(1));
                }
            }
        }
        assertThat(read).isEqualTo(Tables.awkwardTexts());
        assertThat(new Tables().read(theirs).rows()).isEqualTo(rows);
    }
}
