package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hive's own class reads what {@code --to hive} writes. */
class HiveTextTest {
    @TempDir
    Path folder;

    private static String asHiveReads(String line, String type, String escape) throws SerDeException {
        Properties table = new Properties();
        table.setProperty("columns", "c,last");
        table.setProperty("columns.types", type + ":int");
        table.setProperty("hive.serialization.extend.nesting.levels", "true");
        if (!escape.isEmpty()) {
            table.setProperty("escape.delim", escape);
        }
        LazySimpleSerDe reader = new LazySimpleSerDe();
        reader.initialize(null, table);
        assertThat(line).hasLineCount(1);
        return SerDeUtils.getJSONString(
                reader.deserialize(new Text(line.substring(0, line.length() - 1))), reader.getObjectInspector());
    }

    private Path tableOf(String value) throws Exception {
        return Lake.parquetOf("SELECT " + value + " AS c, 1 AS last", folder.resolve("a.parquet"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TIMESTAMP '2024-03-01 10:00:00.25'    | timestamp                  | "2024-03-01 10:00:00.25"
            [TIMESTAMPTZ '2024-03-01 10:00:00+01']| array<timestamp>           | ["2024-03-01 09:00:00"]
            encode('YWJj')                        | binary                     | YWJj
            ['a', NULL, '', 'T']                  | array<string>              | ["a",null,"","T"]
            []::INT[]                             | array<int>                 | []
            MAP {1: [1.5, 2.5], 2: NULL}          | map<int,array<double>>     | {1:[1.5,2.5],2:null}
            [{'a': true, 'b': MAP {'k': encode('v')}}] | array<struct<a:boolean,b:map<string,binary>>> | [{"a":true,"b":{"k":v}}]
            [[[[[[[[[1, 2], [3]], [[4]]]]]]]]]    | array<array<array<array<array<array<array<array<array<int>>>>>>>>> | [[[[[[[[[1,2],[3]],[[4]]]]]]]]]
            """)
    void valuesReadBack(String value, String type, String expected) throws Exception {
        String line = Lake.query("select * from t", tableOf(value), "--to", "hive");

        assertThat(asHiveReads(line, type, "")).isEqualTo("{\"c\":" + expected + ",\"last\":1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            concat('a', chr(1), chr(10), 'C:\\n') | string        | "a\\u0001\\nC:\\\\n"
            '\\N'                                 | string        | "\\\\N"
            ['\\N', NULL, chr(13)]                | array<string> | ["\\\\N",null,"\\r"]
            """)
    void escapesHoldWhatIsOtherwiseRefused(String value, String type, String expected) throws Exception {
        Path file = tableOf(value);

        assertThat(Lake.refusalOf(file, "--to", "hive")).contains("hive output cannot hold");
        String line = Lake.query("select * from t", file, "--to", "hive", "--out-escape", "\\");
        assertThat(asHiveReads(line, type, "\\")).isEqualTo("{\"c\":" + expected + ",\"last\":1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"['']", "[NULL::INT]", "[concat('a', chr(2))]", "MAP {chr(3): 1}"})
    void whatHiveWouldMisreadIsRefusedAndTheAdviceKeepsIt(String value) throws Exception {
        Path file = tableOf(value);

        assertThat(Lake.refusalOf(file, "--to", "hive")).contains("hive output cannot hold", "as varchar");
        assertThat(Lake.query("select cast(c as varchar) from t", file, "--to", "hive"))
                .matches("[\\[{].*[]}]\n");
    }
}
