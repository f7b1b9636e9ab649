package dev.tenon.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    /** The launcher hides their output, and one that fails makes each later run of its kind start slowly. */
    @Test
    void everyCommandSucceeds() throws IOException {
        List<String> commands = new ArrayList<>();

        WarmUp.runAll(
                /* withHadoop= */ false, words -> {
                    Call call = Call.of(List.of(words));
                    assertThat(call.err()).doesNotContain("tenon: ");
                    commands.add(words[0]);
                });

        assertThat(commands).contains("join", "sql", "diff", "update");
    }
}
