package dev.tenon.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A diff's changed cells stand out where people read it. */
class MarkedCellsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void diff() throws IOException {
        Path older = Files.writeString(folder.resolve("a.csv"), "id,name,city\n1,<b>,Leeds\n2,pin,Lyon\n");
        Path newer = Files.writeString(folder.resolve("b.csv"), "id,name,city\n1,,Leeds\n");
        Call call = Call.of(List.of(
                "diff",
                "" + older,
                "" + newer,
                "--on",
                "id",
                "-o",
                folder + "/o.xlsx",
                "--report",
                folder + "/r.html"));
        assertThat(call.status()).as(call.err()).isZero();
    }

    @Test
    void aWorkbookStylesTheChangedCellsAndTheRemovedRows() throws IOException {
        try (ZipFile book = new ZipFile(folder.resolve("o.xlsx").toFile())) {
            String sheet = new String(
                    book.getInputStream(book.getEntry("xl/worksheets/sheet1.xml"))
                            .readAllBytes(),
                    UTF_8);
            assertThat(Pattern.compile("<c r=\"([A-Z][2-9])\" s=")
                            .matcher(sheet)
                            .results()
                            .map(cell -> cell.group(1)))
                    .containsExactly("C2", "C3", "A4", "B4", "C4", "D4");
        }
    }

    @Test
    void theReportShowsEachChangeAsText() {
        assertThat(folder.resolve("r.html"))
                .content()
                .contains("<h1>Changes from a to b</h1>", "<td><del>&lt;b&gt;</del><ins></ins></td><td>Leeds</td>")
                .contains("<tr class=\"removed-row\"><td>2</td>");
    }
}
