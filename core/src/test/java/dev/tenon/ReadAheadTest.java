package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Files that must be read from their starts, several at once, give their rows and their faults in order. */
class ReadAheadTest {
    @TempDir
    Path folder;

    private Join joinOfParts(int badPart, StringBuilder expected) throws IOException {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        for (int part = 0; part < 9; part++) {
            StringBuilder text = new StringBuilder("k,a\n");
            for (int row = 0; row < part * 37 % 100; row++) {
                String line = row % 2 + ",\"é\n" + part + "-" + row + "\"";
                text.append(line).append(part >= badPart && row == 3 ? ",surplus\n" : "\n");
                expected.append(row % 2 == 0 ? line + "\n" : "");
            }
            Files.writeString(parts.resolve(part + ".csv"), text, StandardCharsets.UTF_16);
        }
        return Join.of(Table.of(parts), Lines.table(folder.resolve("r.csv"), "k", 1, row -> "0"))
                .on("k");
    }

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void rowsKeepTheirOrder(Forcing forcing) throws IOException {
        StringBuilder expected = new StringBuilder("k,a\n");
        Path out = folder.resolve("out.csv");
        forcing.on(joinOfParts(Integer.MAX_VALUE, expected).to(Output.of(out))).run();
        assertThat(Files.readString(out)).isEqualTo(expected.toString());
    }

    @ParameterizedTest
    @EnumSource(Forcing.class)
    void theFirstFaultIsReported(Forcing forcing) throws IOException {
        assertThatThrownBy(forcing.on(joinOfParts(4, new StringBuilder()))::run).hasMessageContaining("4.csv, line 8");
    }
}
