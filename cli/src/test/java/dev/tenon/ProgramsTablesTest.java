package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program's streams and rows, with the plug-ins that the core's own tests lack. */
class ProgramsTablesTest {
    private static final Table LEFT =
            Table.ofRows("l", List.of("k", "n", "yes", "day"), List.of(List.of(1, "1.5", "y", "2024-03-01")));
    private static final Table RIGHT = Table.ofRows("r", List.of("k", "x"), List.of(List.of(1, "2.50")));

    private static String textOf(Join join, Format format) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        join.to(Output.of(text).format(format)).run();
        return text.toString(UTF_8);
    }

    @Test
    void typesAreConstants() {
        Join join = Join.of(LEFT, RIGHT)
                .on(Key.of("k"))
                .type("k", ColumnType.INT)
                .type("n", ColumnType.decimal(5, 2))
                .type("yes", ColumnType.BOOLEAN)
                .type("day", ColumnType.DATE)
                .type("x", ColumnType.DOUBLE);
        assertThat(textOf(join, Format.JSONL))
                .isEqualTo("{\"k\":1,\"n\":1.50,\"yes\":true,\"day\":\"2024-03-01\",\"x\":2.5}\n");
        assertThatThrownBy(() -> ColumnType.decimal(2, 3)).isInstanceOf(UsageException.class);
    }

    @Test
    void aStreamsNameGivesItsFormat(@TempDir Path folder) throws IOException {
        for (String name : List.of("t.csv.gz", "t.jsonl.zst", "t.parquet", "t.xlsx")) {
            Join.of(LEFT, RIGHT).on("k").to(Output.of(folder.resolve(name))).run();
            Table table = Table.of(name, new ByteArrayInputStream(Files.readAllBytes(folder.resolve(name))));
            assertThat(textOf(Join.sql("SELECT t.n, r.x FROM t JOIN r USING (k)", table, RIGHT), Format.CSV))
                    .isEqualTo("n,x\n1.5,2.50\n");
        }
    }

    @Test
    void tasksGetThemToo() {
        Table none = Table.ofRows("none", List.of("k", "z"), List.of());
        Join join = Join.of(LEFT, RIGHT, none).on("k").kind(JoinKind.LEFT);
        assertThat(textOf(join.engine(Engine.HADOOP), Format.CSV))
                .isEqualTo("k,n,yes,day,x,z\n1,1.5,y,2024-03-01,2.50,\n");
        assertThat(join.explain()).contains("none").doesNotContain("\0");
    }
}
