package dev.tenon.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tenon.Compression;
import dev.tenon.DataException;
import dev.tenon.Join;
import dev.tenon.JoinKind;
import dev.tenon.JoinResult;
import dev.tenon.Output;
import dev.tenon.RunningJoin;
import dev.tenon.Table;
import dev.tenon.internal.format.io.Entry;
import dev.tenon.internal.format.io.InputFile;
import dev.tenon.internal.format.io.InputWatch;
import dev.tenon.internal.format.io.LocalStorage;
import dev.tenon.internal.format.io.Storages;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The right table changes after it was listed, while the planner waits for the left one. */
@Timeout(120)
class ChangingInputTest {
    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    private interface Change {
        void make() throws IOException;
    }

    private Path table(String name, String value, int rows) throws IOException {
        Path text = Files.writeString(folder.resolve("source.csv"), "k,b\n" + ("1," + value + "\n").repeat(rows));
        Join.of(Table.of(text), Table.of(text).as("other"))
                .on("k")
                .kind(JoinKind.SEMI)
                .to(Output.of(folder.resolve(name)))
                .run();
        return folder.resolve(name);
    }

    private JoinResult run(Path right, Change change) throws IOException {
        Path left = folder.resolve("l.csv");
        assumeTrue(new ProcessBuilder("mkfifo", left.toString())
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                == 0);
        RunningJoin running = Join.of(Table.of(left), Table.of(right))
                .on("k")
                .onNotice(notices::add)
                .to(Output.of(folder.resolve("o.csv")))
                .start();
        // Opening a pipe waits for its reader.
        try (OutputStream pipe = Files.newOutputStream(left)) {
            change.make();
            pipe.write("k,a\n1,p\n".getBytes(UTF_8));
        }
        return running.await();
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.csv", "r.csv.gz", "r.csv.zst", "r.jsonl", "r.json", "r.xlsx"})
    void aFileThatGrowsIsReadToItsListedSize(String name) throws IOException {
        Path right = table(name, "old", 3);
        byte[] more = Files.readAllBytes(table("more-" + name, "new", 2));
        run(right, () -> Files.write(right, more, StandardOpenOption.APPEND));
        assertThat(folder.resolve("o.csv")).hasContent("k,a,b\n" + "1,p,old\n".repeat(3));
        assertThat(notices).singleElement().asString().contains(name, "grew");
    }

    @ParameterizedTest
    @CsvSource({"r.csv,2000", "r.csv,1000", "r.csv,4000", "r.csv.gz,90000", "r.jsonl,4000", "r.xlsx,4000"})
    void aFileThatIsRewrittenFailsTheRun(String name, int rows) throws IOException {
        Path right = table(name, "old", 2000);
        byte[] other = Files.readAllBytes(table("other-" + name, "new", rows));
        FileTime time = Files.getLastModifiedTime(right);
        assertThatThrownBy(() -> run(right, () -> Files.setLastModifiedTime(Files.write(right, other), time)))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll(name, "changed");
        assertThat(folder.resolve("o.csv")).doesNotExist();
    }

    @Test
    void aFileThatIsReplacedBeforeItIsReadFailsTheRun() throws IOException {
        Path right = table("r.csv", "old", 3);
        Path other = table("other.csv", "new", 3);
        assertThatThrownBy(() -> run(right, () -> Files.move(other, right, StandardCopyOption.ATOMIC_MOVE)))
                .hasMessageContainingAll("r.csv", "changed", "replaced");
    }

    @Test
    void aFileThatIsReplacedOnceItIsReadDoesNoHarmHere() throws IOException {
        Path right = table("r.csv", "old", 3);
        Storages storages = Storages.only(new LocalStorage());
        Entry listed = new LocalStorage().stat(right.toString());
        InputWatch watch = new InputWatch(
                List.of(new InputFile("r.csv", listed.path(), listed.sizeBytes(), Compression.NONE, listed.version())),
                storages);
        Files.move(table("other.csv", "new", 3), right, StandardCopyOption.ATOMIC_MOVE);
        watch.requireUnchanged(/* readHere= */ true, notices::add);
        assertThatThrownBy(() -> watch.requireUnchanged(/* readHere= */ false, notices::add))
                .hasMessageContaining("replaced");
    }
}
