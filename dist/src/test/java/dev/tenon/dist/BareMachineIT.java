package dev.tenon.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The archive, away from the checkout, with an empty home and nothing on the path but a JRE and a few Unix tools. */
@Timeout(180)
class BareMachineIT {
    /** The tools are those that the launcher calls. */
    private static final String MACHINE = """
            "$jdk/bin/jlink" --add-modules java.se,jdk.charsets,jdk.management,jdk.security.auth,jdk.unsupported --output jre
            mkdir tools home 'an installation'
            trap 'rm -r tools' EXIT
            for tool in awk cksum dirname env locale ls mkdir mv readlink rm touch; do
                ln -s "$(command -v $tool)" tools
            done
            tar -xzf "$TENON_ARCHIVE" -C 'an installation' --strip-components 1
            ln -s '../an installation/bin/tenon' tools
            cp -R 'an installation/examples/company-address/.' .
            listing() { find 'an installation' -type f -exec cksum {} + | sort; }
            before=$(listing)
            tenon() { env -i HOME="$PWD/home" PATH="$PWD/jre/bin:$PWD/tools" tenon "$@"; }
            for tool in javac jar mvn; do
                PATH=$PWD/jre/bin:$PWD/tools command -v $tool || true
            done
            """;

    static Stream<String> jdks() {
        return Stream.of(System.getProperty("java.home"), System.getenv("NEWEST_JAVA_HOME"))
                .filter(Objects::nonNull);
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void joinsOnBothEnginesAndInEveryFormatWithoutAWarning(String jdk, @TempDir Path folder) {
        String output = Installation.succeed(folder, "jdk='" + jdk + "'\n" + MACHINE + """
                for engine in local hadoop 'hadoop --strategy reduce-side'; do
                    tenon join company.txt address.txt -d : --on 2=1 --select company.1,address.2 --to tsv -q \\
                        --engine $engine | sort
                done
                printf 'k,a\\n1,p\\n2,r\\n' > l.csv; printf 'k,b\\n1,x\\n' > r.csv
                tenon join l.csv r.csv --on k -q -o t.parquet --report report.html
                tenon sql 'select * from t' t.parquet -q -o t.orc
                tenon sql 'select * from t' t.orc -q -o t.avro
                tenon sql 'select * from t join r using (k)' t.avro r.csv -q -o t.xlsx
                tenon join t.xlsx r.csv --on k --semi -q -o t.csv.zst --engine hadoop
                tenon join t.csv.zst r.csv --on k --semi -q
                [ "$(listing)" = "$before" ]
                """);
        assertThat(output)
                .isEqualTo("Beijing JD\tBeijing\nBeijing Red Star\tBeijing\nShenzhen Thunder\tShenzhen\n".repeat(3)
                        + "k,a,b,b_r\n1,p,x,x\n");
    }
}
