package dev.tenon.internal.format.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.CancelledException;
import dev.tenon.DataException;
import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.RunningJoin;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class WritingTest extends WithBucket {
    private static final Front.Fate DENIED = Front.error(403, "AccessDenied", "Access Denied");

    private Join small() {
        return joinOf(put("a.csv", "k\n1\n9\n"));
    }

    /** Its result is more than one piece. */
    private Join large(String lastLine) throws IOException {
        return joinOf(Files.writeString(folder.resolve("a.csv"), rows(110_000) + lastLine)
                .toString());
    }

    private void deny(Predicate<Front.Request> which) {
        front.fates = request -> which.test(request) ? DENIED : Front.PASS;
    }

    private List<String> changes() {
        return front.requests.stream()
                .filter(request ->
                        request.completes() || (request.method().matches("PUT|DELETE") && !request.sendsPiece()))
                .map(request -> request.method() + " " + request.target().replaceAll(".*/|\\?.*", ""))
                .toList();
    }

    @Test
    void aLargeFileIsOneUploadWhoseFailedPiecesAreSentAgain() throws IOException {
        put("out.csv", "older");
        AtomicInteger pieces = new AtomicInteger();
        front.fates = request -> request.sendsPiece() && pieces.incrementAndGet() == 1
                ? Front.error(500, "InternalError", "Try again")
                : Front.PASS;
        Join join = large("");
        join.to(Output.of(uri("out.csv"))).run();
        assertThat(pieces).hasValue(3);
        assertThat(changes()).containsExactly("POST out.csv");
        assertThat(get("out.csv").equals(textOf(join))).isTrue();
    }

    @Test
    void anEmptyResultIsAnEmptyObject() throws IOException {
        joinOf(put("a.csv", "k\n9\n")).to(Output.of(uri("out.jsonl"))).run();
        assertThat(get("out.jsonl")).isEmpty();
    }

    @Test
    void anOlderObjectSurvivesABadRowAndAnyRefusedRequest() throws IOException {
        put("out.csv", "older");
        assertThatThrownBy(large("1,2,3,4\n").to(Output.of(uri("out.csv")))::run)
                .hasMessageContaining("line 110002");
        for (Predicate<Front.Request> refused : List.<Predicate<Front.Request>>of(
                request -> request.target().endsWith("?uploads"),
                Front.Request::sendsPiece,
                Front.Request::completes)) {
            deny(refused);
            assertThatThrownBy(small().to(Output.of(uri("out.csv")))::run)
                    .isInstanceOf(DataException.class)
                    .hasMessage(uri("out.csv")
                            + ": cannot be written: permission denied: S3 answered 403 AccessDenied: Access Denied");
        }
        assertThat(get("out.csv")).isEqualTo("older");
    }

    @Test
    void cancellingAbortsTheUploadWithoutWaitingForASlowPiece() throws IOException {
        put("out.csv", "older");
        CompletableFuture<Void> sending = new CompletableFuture<>();
        CompletableFuture<Void> cancelled = new CompletableFuture<>();
        front.fates = request -> {
            if (request.sendsPiece()) {
                sending.complete(null);
                cancelled.join();
                return Front.error(404, "NoSuchUpload", "");
            }
            return Front.PASS;
        };
        RunningJoin running = large("").to(Output.of(uri("out.csv"))).start();
        sending.join();
        running.cancel();
        assertThat(changes()).containsOnly("DELETE out.csv");
        cancelled.complete(null);
        assertThatThrownBy(running::await).isInstanceOf(CancelledException.class);
        assertThat(get("out.csv")).isEqualTo("older");
    }

    @Test
    void aFolderLosesItsMarkFirstAndGetsItLast() throws IOException {
        putOlderFolder();
        assertThatThrownBy(small().to(Output.of(uri("out/")))::run).hasMessageContaining("--overwrite");
        small().to(Output.of(uri("out")).overwrite()).run();
        assertThat(changes())
                .containsExactly("DELETE _SUCCESS", "POST part-00000.csv", "DELETE part-00001.csv", "PUT _SUCCESS");
        assertThat(keys("out/")).containsExactly("out/_SUCCESS", "out/part-00000.csv");
        assertThat(get("out/part-00000.csv")).isEqualTo("k,name\n1,b\n");
    }

    private void putOlderFolder() {
        put("out/part-00000.csv", "older");
        put("out/part-00001.csv", "older");
        put("out/_SUCCESS", "");
    }

    @Test
    void aFolderWhoseCommitFailsIsAsItWas() throws IOException {
        deny(request -> request.method().equals("PUT") && request.target().endsWith("_SUCCESS"));
        assertThatThrownBy(small().to(Output.of(uri("out/")))::run).hasMessageContaining("permission denied");
        assertThat(keys("out")).isEmpty();

        putOlderFolder();
        deny(Front.Request::completes);
        assertThatThrownBy(small().to(Output.of(uri("out/")).overwrite())::run).hasMessageEndingWith("Access Denied");
        assertThat(keys("out/")).containsExactly("out/_SUCCESS", "out/part-00000.csv", "out/part-00001.csv");
        assertThat(get("out/part-00000.csv")).isEqualTo("older");
    }

    @Test
    void aFolderThatCannotBeRestoredSaysSoAndHasNoMark() {
        putOlderFolder();
        deny(request -> request.target().endsWith("part-00001.csv"));
        assertThatThrownBy(small().to(Output.of(uri("out/")).overwrite())::run)
                .hasMessageContaining("may hold old and new parts");
        assertThat(keys("out/")).doesNotContain("out/_SUCCESS");
    }

    @Test
    void aFolderThatSomethingElseFillsIsLeftAlone() {
        front.fates = request -> {
            if (request.sendsPiece()) {
                put("out/notes.txt", "mine");
            }
            return Front.PASS;
        };
        assertThatThrownBy(small().to(Output.of(uri("out/")))::run)
                .hasMessageContaining("was put there during the run");
        assertThat(keys("out/")).containsExactly("out/notes.txt");
    }

    @Test
    void aSideOutputIsTakenBackIfTheMainOneFails() {
        Join join = small().unmatched("a", Output.of(uri("out-lost.csv"))).to(Output.of(uri("out.csv")));
        deny(request -> request.completes() && request.target().contains("out.csv"));
        assertThatThrownBy(join::run).hasMessageEndingWith("Access Denied");
        assertThat(keys("out")).isEmpty();

        put("out-lost.csv", "older");
        assertThatThrownBy(join::run).hasMessageContaining("out-lost.csv is in place, and could not be taken back");
    }

    @Test
    void anInputIsNeverOverwritten() {
        assertThatThrownBy(small().to(Output.of(uri("a.csv")))::run).hasMessageContaining("would overwrite the input");
        put("in/part-00000.csv", "k\n1\n");
        assertThatThrownBy(joinOf(uri("in")).to(Output.of(uri("in/")).overwrite())::run)
                .hasMessageContaining("lies inside the input");
        assertThat(changes()).isEmpty();
    }
}
