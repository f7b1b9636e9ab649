package dev.tenon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.bench.Contest.Entry;
import dev.tenon.bench.Result.State;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefereeTest {
    private static final String RIGHT_ANSWER =
            "printf 'a,b,c\\nAna,1,sales\\nChen,2,design\\nMary,1,sales\\nNoor,3,legal\\nOmar,5,support\\n' > out.csv";

    private record Script(String name, String program, List<String> scripts) implements Tool {
        @Override
        public List<String> versionCommand() {
            return List.of(program, "-c", "echo 1.0");
        }

        @Override
        public List<Command> commands(Workload workload, DataFolder data) {
            return scripts.stream()
                    .map(script -> new Command("", List.of(program, "-c", script), "out.csv", Command.Output.EXACT))
                    .toList();
        }
    }

    @Test
    void onlyARightOutputGetsATimeAndItIsThatOfTheBestSettings(@TempDir Path folder) throws Exception {
        Entry right =
                entry("right", "sh", RIGHT_ANSWER + "; echo seconds=9", "exit 1", RIGHT_ANSWER + "; echo seconds=7");
        Entry wrong = entry("wrong", "sh", RIGHT_ANSWER.replace("legal", "audit"));
        Entry silent = entry("silent", "sh", "true");
        Entry failing = entry("failing", "sh", "exit 1");
        Entry absent = entry("absent", folder.resolve("absent").toString(), "true");

        Map<Entry, Result> results;
        try (DataFolder data = new DataFolder(folder, 1)) {
            results = new Referee(data, new Launcher(data), tool -> true)
                    .hold(new Contest("scripts", List.of(right, wrong, silent, failing, absent), List.of()), 2);
        }

        assertThat(results.values())
                .extracting(Result::state)
                .containsExactly(State.OK, State.WRONG, State.WRONG, State.FAILED, State.MISSING);
        assertThat(results.get(right).medianSeconds()).isEqualTo(7);
        assertThat(results.get(wrong).medianSeconds()).isNaN();
    }

    @Test
    void eachRunStartsInAnEmptyFolder(@TempDir Path folder) throws Exception {
        try (DataFolder data = new DataFolder(folder, 1)) {
            Launcher launcher = new Launcher(data);
            launcher.run(List.of("sh", "-c", "mkdir out && touch out/part"));
            launcher.run(List.of("true"));
            assertThat(data.workFolder().resolve("out")).doesNotExist();
        }
    }

    private static Entry entry(String name, String program, String... scripts) {
        return new Entry(Workloads.FIVE_ROWS, new Script(name, program, List.of(scripts)));
    }
}
