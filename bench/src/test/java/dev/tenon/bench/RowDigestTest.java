package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowDigestTest {
    private static final String ROWS = "ab,c,10\nd,e,1.50\nd,e,1.50\n";

    @TempDir
    Path folder;

    @Test
    void ignoresOrderQuotingAndLineEnds() throws IOException {
        assertThat(digest("d,\"e\",1.50\r\n\"ab\",c,10\r\nd,e,1.50")).isEqualTo(digest(ROWS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ab,c,10\nd,e,1.50\n",
                "ab,c,10\nab,c,10\nd,e,1.50\n",
                "a,bc,10\nd,e,1.50\nd,e,1.50\n",
                "c,ab,10\nd,e,1.50\nd,e,1.50\n",
                "ab,e,10\nd,c,1.50\nd,e,1.50\n",
                "\"ab,c\",10\nd,e,1.50\nd,e,1.50\n",
                "ab,c,10,\nd,e,1.50\nd,e,1.50\n",
                "ab,c,1\nd,e,1.50\nd,e,1.50\n",
                "ab,c,10\nd,e,1.05\nd,e,1.50\n",
                "ab,c,10\n\nd,e,1.50\nd,e,1.50\n"
            })
    void tellsOtherRowsApart(String other) throws IOException {
        assertThat(digest(other).exactSum()).isNotEqualTo(digest(ROWS).exactSum());
        assertThat(digest(other).equalsAsNumbers(digest(ROWS))).isFalse();
    }

    @Test
    void respelledNumbersAreEqualOnlyAsNumbers() throws IOException {
        RowDigest respelled = digest("ab,c,10.0\nd,e,1.5\nd,e,1.5\n");
        assertThat(respelled).isNotEqualTo(digest(ROWS));
        assertThat(respelled.equalsAsNumbers(digest(ROWS))).isTrue();
    }

    @Test
    void readsPartFilesWithAHeaderEach() throws IOException {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.writeString(parts.resolve("part-0"), "x,y,z\nd,e,1.50\n");
        Files.writeString(parts.resolve("part-1"), "x,y,z\nab,c,10\nd,e,1.50\n");
        Files.writeString(parts.resolve(".part-1.crc"), "not\nrows\n");
        assertThat(RowDigest.of(parts, ',', true)).isEqualTo(digest(ROWS));
    }

    private RowDigest digest(String rows) throws IOException {
        return RowDigest.of(Files.writeString(folder.resolve("rows.csv"), rows), ',', false);
    }
}
