package dev.tenon.internal.format.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.DataException;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.Output;
import dev.tenon.Table;
import dev.tenon.UsageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipMembersTest {
    @TempDir
    Path folder;

    /** Takes names, each followed by its content. */
    private Path zip(String... members) throws IOException {
        Path file = folder.resolve("feed.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int at = 0; at < members.length; at += 2) {
                out.putNextEntry(new ZipEntry(members[at]));
                out.write(members[at + 1].getBytes(ISO_8859_1));
            }
        }
        return file;
    }

    private Join all(String path) throws IOException {
        return Join.of(Table.of(folder + "/" + path), Table.of(Files.writeString(folder.resolve("none.csv"), "k\n")))
                .on("k")
                .kind(JoinKind.ANTI);
    }

    private String read(String path) throws IOException {
        all(path).to(Output.of(folder.resolve("o.csv"))).run();
        return Files.readString(folder.resolve("o.csv"));
    }

    private String writtenAs(String name) throws IOException {
        Files.writeString(folder.resolve("t.csv"), "k,v\n1,a\n");
        all("t.csv").to(Output.of(folder.resolve(name))).run();
        return Files.readString(folder.resolve(name), ISO_8859_1);
    }

    @Test
    void aMemberMayBeInAnyFormatAndHavePartsOfItsOwn() throws IOException {
        zip(
                "d/a.csv.gz",
                writtenAs("a.csv.gz"),
                "d/b.xlsx",
                writtenAs("b.xlsx"),
                "c#1.json",
                "{\"r\":" + writtenAs("c.json") + "}");
        for (String part : List.of("d/a.csv.gz", "a.csv.gz", "b.xlsx", "d/b.xlsx#Sheet1", "c#1.json#r")) {
            assertThat(read("feed.zip#" + part)).isEqualTo("k,v\n1,a\n");
        }
        assertThat(all("feed.zip#d/a.csv.gz")
                        .to(Output.of(folder.resolve("o.csv")))
                        .run()
                        .tables()
                        .get(0)
                        .name())
                .isEqualTo("a");
    }

    @Test
    void theOnlyMemberNeedsNoName() throws IOException {
        zip("d/", "", "d/a.tsv", "k\tv\n1\ta\n", "__MACOSX/d/._a.tsv", "x");
        assertThat(read("feed.zip")).isEqualTo("k,v\n1,a\n");
    }

    @Test
    void aPathThatExistsIsTakenLiterally() throws IOException {
        zip("a.csv", "k\ninside\n");
        Files.writeString(folder.resolve("feed.zip#a.csv"), "k\nbeside\n");
        assertThat(read("feed.zip#a.csv")).isEqualTo("k\nbeside\n");
    }

    @Test
    void anUnclearMemberIsRefusedWithTheChoices() throws IOException {
        zip("x/stops.txt", "k\n1\n", "y/stops.txt", "k\n2\n");
        for (String path : List.of("feed.zip", "feed.zip#stops.txt", "feed.zip#trips.txt")) {
            assertThatThrownBy(() -> read(path))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("x/stops.txt, y/stops.txt");
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 1, checksum", "24, 5, size", "24, 2000000000, unpacks to more than", "8, 524289, encrypted"})
    void theDirectoryIsCheckedAndSoIsTheContent(int field, int value, String reason) throws IOException {
        Path file = zip("a.csv", "k\n" + "1\n".repeat(100));
        byte[] bytes = Files.readAllBytes(file);
        int entry = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + field, value);
        Files.write(file, bytes);
        assertThatThrownBy(() -> read("feed.zip"))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("feed.zip", reason);
    }
}
