package dev.tenon.internal.jobjar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenericOptionsTest {
    @TempDir
    Path folder;

    private static Map<String, String> settingsOf(String... arguments) {
        return GenericOptions.settingsIn(new GenericOptions(arguments).configuration());
    }

    @Test
    void areTakenFromAnywhereBeforeTheEndOfOptions() {
        String[] arguments = {"-D", "a=1", "join", "l.csv", "-Db=x=y", "-d", ":", "-jt", "local", "--", "-Dc=3.csv"};

        assertThat(new GenericOptions(arguments).otherArguments())
                .containsExactly("join", "l.csv", "-d", ":", "--", "-Dc=3.csv");
        assertThat(settingsOf(arguments))
                .containsEntry("a", "1")
                .containsEntry("b", "x=y")
                .containsEntry("mapreduce.framework.name", "local")
                .doesNotContainKey("c");
    }

    @Test
    void setOnlyWhatWasGivenThoughItIsHadoopsDefault() {
        assertThat(settingsOf("-fs", "file:///", "-D", "io.file.buffer.size=4096"))
                .containsOnlyKeys("fs.defaultFS", "io.file.buffer.size", "mapreduce.client.genericoptionsparser.used");
    }

    @Test
    void propertyWinsOverFileAndVariablesStayUnexpanded() throws IOException {
        Path file = Files.writeString(folder.resolve("site.xml"), """
                <configuration>
                  <property><name>a</name><value>file</value></property>
                  <property><name>b</name><value>${a}</value></property>
                </configuration>""");

        assertThat(settingsOf("-Da=option", "-conf", file.toString()))
                .containsEntry("a", "option")
                .containsEntry("b", "${a}");
    }

    @Test
    void malformedFileIsAWrongCall() throws IOException {
        Path file = Files.writeString(folder.resolve("site.xml"), "<configuration><property>");

        assertThatThrownBy(() -> settingsOf("-conf", file.toString()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("site.xml");
    }

    @ParameterizedTest
    @CsvSource({
        "-conf missing.xml, missing.xml is not a file",
        "-D queue, -D takes KEY=VALUE",
        "join -fs, -fs needs a value",
        "-libjars missing.jar, missing.jar"
    })
    void slipsAreRefused(String line, String message) {
        assertThatThrownBy(() -> settingsOf(line.split(" ", -1)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }
}
