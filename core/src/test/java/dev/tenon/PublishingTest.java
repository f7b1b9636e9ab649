package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs appear all at once or not at all, and never at the cost of someone else's files. */
class PublishingTest {
    private static final String JOINED = "k,a,b\n1,p,x\n";

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    private interface BeforeRename {
        void run(int number) throws IOException;
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Join join(Output output) throws IOException {
        return Join.of(Table.of(write("l.csv", "k,a\n1,p\n2,q\n")), Table.of(write("r.csv", "k,b\n1,x\n")))
                .on("k")
                .onNotice(notices::add)
                .to(output);
    }

    private Output toFolder() {
        return Output.of(folder + "/d/").overwrite();
    }

    private static Join withRenames(Join join, boolean hasLinks, BeforeRename before) {
        return Forcing.withSeams(
                join,
                seams -> seams.localStorage = new FailingIo(-1) {
                    private int renames;

                    @Override
                    public void rename(String from, String to) throws IOException {
                        before.run(++renames);
                        super.rename(from, to);
                    }

                    @Override
                    public boolean link(String existing, String path) throws IOException {
                        return hasLinks && new LocalStorage().link(existing, path);
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"d/part-00000.csv,true", "d/part-00000.csv,false", "o.csv,true", "o.csv,false"})
    void whicheverRenameFailsEveryOlderFileStays(String main, boolean hasLinks) throws IOException {
        List<Path> older = List.of(write(main, "old"), write("u.csv", "old"), write("s.json", "old"));
        Join join = join(main.startsWith("d") ? toFolder() : Output.of(older.get(0)))
                .unmatched("l", Output.of(older.get(1)))
                .rejects(folder + "/new.csv")
                .summaryFile(older.get(2).toString(), result -> "published " + result.published());
        List<String> names = List.of(folder.toFile().list());
        int failures = 0;
        while (true) {
            int failing = failures + 1;
            try {
                withRenames(join, hasLinks, number -> {
                            if (number == failing) {
                                throw new IOException("refused");
                            }
                        })
                        .run();
                break;
            } catch (DataException e) {
                failures++;
                assertThat(e).hasMessageContaining("refused");
                assertThat(older).allSatisfy(file -> assertThat(file).hasContent("old"));
                assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
            }
        }
        assertThat(failures).isGreaterThanOrEqualTo(4);
        assertThat(older.get(0)).hasContent(JOINED);
        assertThat(older.get(2)).hasContent("published true");
        assertThat(folder.toFile().list()).hasSize(names.size() + 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes.txt", "part-00001.csv", "part-00000.csv"})
    void aFileThatArrivesIsSpared(String name) throws IOException {
        write("d/part-00000.csv", "old");
        Join join = withRenames(
                join(toFolder()).summaryFile(folder + "/s.json", result -> "published " + result.published()),
                /* hasLinks= */ true,
                number -> {
                    if (number == 1) {
                        write("d/" + name, "mine");
                    }
                });
        assertThatThrownBy(join::run).isInstanceOf(DataException.class).hasMessageContaining(name);
        assertThat(folder.resolve("d/" + name)).hasContent("mine");
        assertThat(folder.resolve("s.json")).hasContent("published false");
    }

    @Test
    void theNextRunPutsBackWhatAKilledOneSetAside() throws IOException {
        Path part = write("d/part-00000.csv", "old");
        Join killed = withRenames(
                join(toFolder()),
                /* hasLinks= */ true,
                number -> {
                    if (number == 2) {
                        throw new AssertionError("killed");
                    }
                });
        assertThatThrownBy(killed::run).hasMessage("killed");
        assertThat(part).doesNotExist();
        assertThatThrownBy(Join.of(Table.of(part.getParent()), Table.of(folder.resolve("r.csv")))
                        .on("k")::run)
                .hasMessageContaining(".tenon-old-d");
        assertThatThrownBy(join(Output.of(folder + "/d/"))::run).hasMessageContaining("--overwrite");
        assertThat(part).hasContent("old");
        assertThat(notices).singleElement().asString().contains("put back");
    }

    @Test
    void anOlderFolderWhosePlaceIsTakenIsNamed() throws IOException {
        write("d/part-00000.csv", "newer");
        write(".tenon-old-d/part-00000.csv", "old");
        Path notes = write(".tenon-old-d/notes.txt", "mine");
        assertThatThrownBy(join(toFolder())::run).hasMessageContainingAll(".tenon-old-d", "notes.txt");
        Files.delete(notes);
        join(toFolder()).run();
        assertThat(notices).singleElement().asString().contains(".tenon-old-d");
        assertThat(notes.getParent()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"o.csv", "d/part-00000.csv"})
    void theGroupAndPermissionsAreKept(String name) throws IOException {
        Path file = write(name, "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can choose any group");
        Files.setAttribute(file, "unix:gid", 4242);
        join(name.startsWith("d") ? toFolder() : Output.of(file)).run();
        assertThat(file).hasContent(JOINED);
        assertThat(Files.readAttributes(file, "unix:gid,mode")).isEqualTo(Map.of("gid", 4242, "mode", 0100640));
    }

    @ParameterizedTest
    @CsvSource({"640,600", "664,644", "604,600", "2770,700"})
    void anotherGroupGainsNoRight(String older, String expected) {
        assertThat(Integer.toOctalString(Storage.withoutGroupRights(Integer.parseInt(older, 8))))
                .isEqualTo(expected);
    }
}
