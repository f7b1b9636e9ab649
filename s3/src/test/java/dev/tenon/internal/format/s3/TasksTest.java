package dev.tenon.internal.format.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Join;
import dev.tenon.Output;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Folders whose parts are uploaded by tasks, on Hadoop's local runner. */
class TasksTest extends WithBucket {
    private Join onTasks(Join join) {
        put("out/part-00000.csv", "older");
        put("out/_SUCCESS", "");
        return join.engine(Engine.HADOOP).reducers(3).to(Output.of(uri("out/")).overwrite());
    }

    private void assertOlderSurvives() throws IOException {
        assertThat(keys("out/")).containsExactly("out/_SUCCESS", "out/part-00000.csv");
        assertThat(get("out/part-00000.csv")).isEqualTo("older");
    }

    @Test
    void sortedPartsAreWrittenOnceAndFollowOneAnotherByName() throws IOException {
        Join join = joinOf(put("a.csv", rows(3000))).sort("text");
        onTasks(join).run();
        List<String> parts = keys("out/part-");
        StringBuilder all = new StringBuilder("k,n,text,name\n");
        for (String part : parts) {
            all.append(get(part).replace("k,n,text,name\n", ""));
        }
        assertThat(parts).hasSize(3);
        assertThat(front.requests).filteredOn(Front.Request::sendsPiece).hasSize(3);
        assertThat(front.requests.get(front.requests.size() - 1).target()).endsWith("out/_SUCCESS");
        assertThat(all.toString()).isEqualTo(textOf(join));
    }

    @Test
    void finishedPartsAreAbortedWhenALaterTaskOrTheCommitFails() throws IOException {
        Join join = onTasks(joinOf(put("a.csv", rows(3000))));
        AtomicInteger pieces = new AtomicInteger();
        Front.Fate denied = Front.error(403, "AccessDenied", "Access Denied");
        front.fates = request -> request.sendsPiece() && pieces.incrementAndGet() == 3 ? denied : Front.PASS;
        assertThatThrownBy(join::run).hasMessageContaining(uri("out: cannot be written: permission denied"));
        assertOlderSurvives();

        AtomicInteger completions = new AtomicInteger();
        front.fates = request -> request.completes() && completions.incrementAndGet() == 2 ? denied : Front.PASS;
        assertThatThrownBy(join::run).hasMessageEndingWith("Access Denied");
        assertOlderSurvives();
    }

    @Test
    void s3aWithoutItsConnectorSaysWhatToWrite() {
        assertThatThrownBy(joinOf("s3a://" + bucket + "/a.csv")
                        .hadoopSetting("fs.s3a.endpoint", "http://127.0.0.1:" + front.port())
                        .hadoopSetting("fs.s3a.endpoint.region", "us-east-1")
                        .hadoopSetting("fs.s3a.access.key", KEY)
                        .hadoopSetting("fs.s3a.secret.key", SECRET)::run)
                .hasMessageContaining("write s3:// for s3a://");
    }
}
