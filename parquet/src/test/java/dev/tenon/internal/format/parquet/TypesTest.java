package dev.tenon.internal.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.internal.data.type.DataType;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each type is written by DuckDB, read and written back by tenon, and read by DuckDB again. */
class TypesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true                                              | BOOLEAN   | true
            (-128)::TINYINT                                   | INT       | -128
            65535::USMALLINT                                  | INT       | 65535
            (-2147483648)::INT                                | INT       | -2147483648
            4294967295::UINTEGER                              | INT       | 4294967295
            (-9223372036854775808)::BIGINT                    | INT       | -9223372036854775808
            18446744073709551615::UBIGINT                     | DECIMAL   | 18446744073709551615
            (-0.05)::DECIMAL(4,2)                             | DECIMAL   | -0.05
            1.5::DECIMAL(18,17)                               | DECIMAL   | 1.50000000000000000
            (-129)::DECIMAL(38,2)                             | DECIMAL   | -129.00
            (-1e-30)::DECIMAL(38,30)                          | DECIMAL   | -0.000000000000000000000000000001
            '99999999999999999999999999999.99'::DECIMAL(31,2) | DECIMAL   | 99999999999999999999999999999.99
            31001::DOUBLE                                     | DOUBLE    | 31001
            0.1::DOUBLE + 0.2::DOUBLE                         | DOUBLE    | 0.30000000000000004
            1.25e-7::DOUBLE                                   | DOUBLE    | 0.000000125
            1e18::DOUBLE                                      | DOUBLE    | 1000000000000000000
            2e23::DOUBLE                                      | DOUBLE    | 2E+23
            '-0'::DOUBLE                                      | DOUBLE    | -0
            'nan'::DOUBLE                                     | DOUBLE    | NaN
            '-inf'::FLOAT                                     | DOUBLE    | -Infinity
            1.1::FLOAT                                        | DOUBLE    | 1.1
            DATE '0001-02-03'                                 | DATE      | 0001-02-03
            DATE '12345-12-31'                                | DATE      | +12345-12-31
            TIME '01:02:03.04'                                | TIME      | 01:02:03.04
            TIME '24:00:00'                                   | TIME      | 24:00:00
            TIMETZ '01:02:03+00'                              | TIME      | 01:02:03Z
            TIMESTAMP '1969-12-31 23:59:59.999999'            | TIMESTAMP | 1969-12-31T23:59:59.999999
            TIMESTAMP_MS '2024-02-29 00:00:00'                | TIMESTAMP | 2024-02-29T00:00:00
            TIMESTAMP_NS '2024-02-29 10:00:00.000000001'      | TIMESTAMP | 2024-02-29T10:00:00.000000001
            TIMESTAMPTZ '2024-01-01 01:30:00+02'              | TIMESTAMP | 2023-12-31T23:30:00Z
            '-infinity'::TIMESTAMP                            | TIMESTAMP | -290308-12-21T19:59:05.224193
            INTERVAL '14 months 3 days 500 milliseconds'      | TEXT      | P14M3DT0.5S
            '北京 007'                                         | TEXT      | 北京 007
            ''                                                | TEXT      | ``
            '\\xff'                                           | TEXT      | \\xff
            'abc'::BLOB                                       | TEXT      | abc
            unhex('00ff')                                     | TEXT      | \\x00ff
            encode('\\xff')                                   | TEXT      | \\x5c786666
            'b'::ENUM('a', 'b')                               | TEXT      | b
            '{"a": 1}'::JSON                                  | TEXT      | {"a": 1}
            'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'::UUID      | TEXT      | f81d4fae-7dec-11d0-a765-00a0c91e6bf6
            [1, NULL, 3]                                      | NESTED    | [1,null,3]
            [[1.50], [], NULL, [NULL, 2.25]]                  | NESTED    | [[1.50],[],null,[null,2.25]]
            ['nan'::DOUBLE, 1e300]                            | NESTED    | ["NaN",1E+300]
            {'a"b': chr(10), 'd': DATE '2024-01-31'}          | NESTED    | {"a\\"b":"\\n","d":"2024-01-31"}
            [{'a': NULL::INT, 'b': [true]}, NULL]             | NESTED    | [{"a":null,"b":[true]},null]
            {'😀': '😀'}                                      | NESTED    | {"😀":"😀"}
            MAP {1: ['x'], 2: NULL}                           | NESTED    | {"1":["x"],"2":null}
            MAP {['k']: MAP {}::MAP(INT, INT)}                | NESTED    | {"[\\"k\\"]":{}}
            """)
    void keepsValueAndType(String expression, DataType.Base base, String text) throws Exception {
        String query = "SELECT CASE WHEN range <> 1 THEN " + expression + " END AS c FROM range(3)";
        Path original = DuckDb.write(query, folder.resolve("in.parquet"), "");

        Tables.Table table = Tables.read(original);
        Path copy = Tables.write(table, folder.resolve("out.parquet"));

        assertThat(table.columns().get(0).type().base()).isEqualTo(base);
        assertThat(table.column(0)).containsExactly(text, null, text);
        assertThat(Tables.read(copy).rows()).isEqualTo(table.rows());
        if (!DuckDb.types(original).toString().contains("DECIMAL")) {
            assertThat(Tables.read(copy).columns()).isEqualTo(table.columns());
        }
        assertThat(DuckDb.types(copy)).isEqualTo(DuckDb.types(original));
        assertThat(DuckDb.rows(copy)).isEqualTo(DuckDb.rows(original));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TEXT      | 0  | 007                      | VARCHAR                  | 007
            MIXED     | 0  | 1.50                     | VARCHAR                  | 1.50
            NESTED    | 0  | [1,"a"]                  | JSON                     | [1,"a"]
            INT       | 0  | 9223372036854775807      | BIGINT                   | 9223372036854775807
            INT       | 0  | 1e3                      | BIGINT                   | 1000
            DECIMAL   | 5  | -1.5                     | DECIMAL(5,2)             | -1.50
            DECIMAL   | 2  | 0.25                     | DECIMAL(2,2)             | .25
            DECIMAL   | 12 | 1.500                    | DECIMAL(12,2)            | 1.50
            DECIMAL   | 30 | -1e25                    | DECIMAL(30,2)            | -10000000000000000000000000.00
            DOUBLE    | 0  | 0.10000000000000001      | DOUBLE                   | 0.1
            DOUBLE    | 0  | -Infinity                | DOUBLE                   | -inf
            BOOLEAN   | 0  | false                    | BOOLEAN                  | false
            DATE      | 0  | 2024-02-29               | DATE                     | 2024-02-29
            TIME      | 0  | 10:30                    | TIME                     | 10:30:00
            TIMESTAMP | 0  | 2024-02-29               | TIMESTAMP                | 2024-02-29 00:00:00
            TIMESTAMP | 0  | 2024-02-29T10:30:01.250  | TIMESTAMP                | 2024-02-29 10:30:01.25
            """)
    void writesOtherSourcesByTheirBase(DataType.Base base, int precision, String text, String duckType, String duckText)
            throws Exception {
        Path file = Tables.write(
                Tables.ofColumn(typeOf(base, precision), Arrays.asList(text, null)), folder.resolve("out.parquet"));

        assertThat(DuckDb.types(file)).containsExactly(List.of("c", duckType));
        assertThat(DuckDb.rows(file)).containsExactly(List.of(duckText), Collections.singletonList(null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT       | 0 | 9223372036854775808
            INT       | 0 | 1.5
            INT       | 0 | 1:
            INT       | 0 | ''
            DECIMAL   | 5 | 1000
            DECIMAL   | 5 | 1.005
            DECIMAL   | 5 | 1e999999999
            DOUBLE    | 0 | 9007199254740993
            DOUBLE    | 0 | 1e400
            DOUBLE    | 0 | 1e-400
            DOUBLE    | 0 | 1d
            BOOLEAN   | 0 | yes
            DATE      | 0 | 2023-02-29
            DATE      | 0 | 2023-02-28T10:00:00
            TIME      | 0 | 25:00:00
            TIMESTAMP | 0 | 2024-01-01T00:00:00.000000001
            TIMESTAMP | 0 | 2024-01-01T00:00:00+02:00
            """)
    void refusesWhatTheColumnCannotHold(DataType.Base base, int precision, String text) {
        assertThatThrownBy(() -> Tables.write(
                        Tables.ofColumn(typeOf(base, precision), List.of(text)), folder.resolve("out.parquet")))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("\"" + text + "\"", "column c");
    }

    @Test
    void theTypeSaysWhetherTimestampsAreInstants() throws Exception {
        DataType type = DataType.timestamp(DataType.Unit.MILLIS, DataType.Zone.UTC);
        Path file = folder.resolve("out.parquet");

        Tables.write(Tables.ofColumn(type, List.of("1970-01-01T00:00:01Z")), file);

        assertThat(DuckDb.query("SELECT typeof(c), epoch_ms(c) FROM $file", file))
                .containsExactly(List.of("TIMESTAMP WITH TIME ZONE", "1000"));
        assertThatThrownBy(() -> Tables.write(
                        Tables.ofColumn(type, List.of("1970-01-01T00:00:01Z", "1970-01-01T00:00:01")), file))
                .isInstanceOf(DataException.class);
    }

    private static DataType typeOf(DataType.Base base, int precision) {
        return precision > 0 ? DataType.decimal(precision, 2) : DataType.of(base);
    }
}
