package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.bench.RowDigest.Strictness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowDigestTest {
    private static final String ROWS = "ab,c,10\nd,e,1.50\nd,e,1.50\n";

    private static final Strictness EXACT = new Strictness(/* spelling= */ true, /* order= */ false);
    private static final Strictness NUMERIC = new Strictness(/* spelling= */ false, /* order= */ false);
    private static final Strictness ORDERED = new Strictness(/* spelling= */ true, /* order= */ true);

    @TempDir
    Path folder;

    @Test
    void ignoresOrderQuotingAndLineEnds() throws IOException {
        assertThat(digest("d,\"e\",1.50\r\n\"ab\",c,10\r\nd,e,1.50", EXACT)).isEqualTo(digest(ROWS, EXACT));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ab,c,10\nd,e,1.50\n",
                "ab,c,10\nab,c,10\nd,e,1.50\n",
                "a,bc,10\nd,e,1.50\nd,e,1.50\n",
                "c,ab,10\nd,e,1.50\nd,e,1.50\n",
                "ab,e,10\nd,c,1.50\nd,e,1.50\n",
                "ab,c,10,\nd,e,1.50,\nd,e,1.50,\n",
                "ab,c,1\nd,e,1.50\nd,e,1.50\n",
                "ab,c,10\nd,e,1.05\nd,e,1.50\n",
                "ab,c,1.50\nd,e,10\nd,e,1.50\n"
            })
    void tellsOtherRowsApart(String other) throws IOException {
        assertThat(digest(other, EXACT)).isNotEqualTo(digest(ROWS, EXACT));
        assertThat(digest(other, NUMERIC)).isNotEqualTo(digest(ROWS, NUMERIC));
    }

    @Test
    void respelledNumbersAreEqualOnlyAsNumbers() throws IOException {
        String respelled = ROWS.replace("1.50", "1.5");
        assertThat(digest(respelled, EXACT)).isNotEqualTo(digest(ROWS, EXACT));
        assertThat(digest(respelled, NUMERIC)).isEqualTo(digest(ROWS, NUMERIC));
        assertThat(digest("a.b\n", NUMERIC)).isNotEqualTo(digest("a.c\n", NUMERIC));
    }

    @Test
    void orderCountsWhereItIsAskedFor() throws IOException {
        assertThat(digest("a\nb\n", ORDERED)).isNotEqualTo(digest("b\na\n", ORDERED));
    }

    @Test
    void readsPartFilesWithAHeaderEach() throws IOException {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.writeString(parts.resolve("part-0"), "x,y,z\nd,e,1.50\n");
        Files.writeString(parts.resolve("part-1"), "x,y,z\nab,c,10\nd,e,1.50\n");
        Files.writeString(parts.resolve(".part-1.crc"), "not\nrows\n");
        assertThat(RowDigest.ofOutput(parts, true, EXACT)).isEqualTo(digest(ROWS, EXACT));
    }

    private RowDigest digest(String rows, Strictness strictness) throws IOException {
        return RowDigest.ofOutput(Files.writeString(folder.resolve("rows.csv"), rows), false, strictness);
    }
}
