package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Spark SQL writes a table, tenon reads and writes it, and Spark SQL reads that. */
@Tag("spark")
@ExtendWith(OnCluster.class)
class SparkFilesIT {
    private static final List<String> TYPED = List.of("parquet", "orc", "avro");
    private static final String SCALARS = "id, name, price, large, day, moment, flag, ratio";
    private static final String CSV_OPTIONS = "header 'true', multiLine 'true'";

    private static final String TABLE = """
            create temporary view original as select * from values
              (1, 'say "hi", K\u00f6ln', cast(1.50 as decimal(9,2)), cast('1234567890123456789012.00001' as decimal(30,5)),
               date'0001-01-01', timestamp'2024-03-01 10:00:00.123456', true, 0.1d, x'00ff', array('a', null), named_struct('n', 1)),
              (2, 'two\\nlines', cast(-0.05 as decimal(9,2)), cast(0 as decimal(30,5)),
               date'1582-10-04', timestamp'1969-12-31 23:59:58', false, -2.5d, x'41', array(), named_struct('n', 2)),
              (3, null, null, null, null, null, null, null, null, null, null)
            as rows(%s, bytes, tags, nested)""".formatted(SCALARS);

    private static final String AS_TEXT = """
            id,name,price,large,day,moment,flag,ratio
            1,"say ""hi"", K\u00f6ln",1.50,1234567890123456789012.00001,0001-01-01,2024-03-01T10:00:00.123456,true,0.1
            2,"two
            lines",-0.05,0.00000,1582-10-04,1969-12-31T23:59:58,false,-2.5
            3,,,,,,,
            """;

    @ParameterizedTest(name = "{0}")
    @EnumSource
    void roundTrip(Spark spark, Workspace work) throws Exception {
        work.sparkSql(spark, writing());

        List<String> checks = new ArrayList<>(List.of(TABLE));
        for (String format : Stream.concat(TYPED.stream(), Stream.of("legacy-parquet", "legacy-avro"))
                .toList()) {
            String query = "sql 'select " + SCALARS + ", tags, nested from t' t=@/spark-" + format + " --to csv";
            // Only Avro says that its timestamps are instants.
            assertThat(work.launcher(query).succeeds().output().replace("Z,", ","))
                    .as(format)
                    .isEqualTo(withNested(AS_TEXT));
        }
        for (String format : TYPED) {
            work.launcher("sql 'select " + SCALARS + ", bytes from t' t=@/spark-parquet -o @/tenon-" + format
                            + "/ --to " + format)
                    .succeeds();
            checks.add("create temporary view %1$s using %1$s options (path '@/tenon-%1$s')".formatted(format));
            checks.add(sameRows(format, SCALARS + ", bytes"));
            checks.add(sameRows(format, "typeof(struct(" + SCALARS + ", bytes))"));
        }
        work.launcher("sql 'select * from t' t=@/spark-csv --escape \\ --out-escape \\ -o @/tenon.csv")
                .succeeds();
        assertThat(work.launcher("sql 'select name from t where id = 1' t=@/spark-csv --escape \\ --to jsonl")
                        .succeeds()
                        .output())
                .isEqualTo("{\"name\":\"say \\\"hi\\\", K\u00f6ln\"}\n");
        checks.add(
                "create temporary view csv (id int, name string, price decimal(9,2), day date) using csv options (path '@/tenon.csv', "
                        + CSV_OPTIONS + ")");
        checks.add(sameRows("csv", "id, name, price, day"));
        work.sparkSql(spark, checks.toArray(String[]::new));
    }

    private static String withNested(String text) {
        return text.replace("ratio\n", "ratio,tags,nested\n")
                .replace("0.1\n", "0.1,\"[\"\"a\"\",null]\",\"{\"\"n\"\":1}\"\n")
                .replace("-2.5\n", "-2.5,[],\"{\"\"n\"\":2}\"\n")
                .replace(",,\n", ",,,,\n");
    }

    private static String[] writing() {
        List<String> statements = new ArrayList<>(List.of(TABLE));
        for (String calendar : List.of("CORRECTED", "LEGACY")) {
            boolean isLegacy = calendar.equals("LEGACY");
            statements.add("set spark.sql.parquet.datetimeRebaseModeInWrite=" + calendar);
            statements.add("set spark.sql.avro.datetimeRebaseModeInWrite=" + calendar);
            for (String format : isLegacy ? List.of("parquet", "avro") : TYPED) {
                statements.add(insert((isLegacy ? "legacy-" : "") + format, format, "*"));
            }
        }
        statements.add(insert("csv", "csv options (" + CSV_OPTIONS + ")", "id, name, price, day"));
        return statements.toArray(String[]::new);
    }

    private static String insert(String name, String format, String columns) {
        return "insert overwrite directory '@/spark-%s' using %s select %s from original"
                .formatted(name, format, columns);
    }

    /** A statement that fails unless the view has the original's rows. */
    private static String sameRows(String view, String columns) {
        String rows = "(select sort_array(collect_list(to_json(struct(" + columns + ")))) from %s)";
        return "select assert_true(got = wanted, concat('%s: ', cast(got as string))) from (select %s as got, %s as wanted)"
                .formatted(view, rows.formatted(view), rows.formatted("original"));
    }
}
