package dev.tenon.internal.format.s3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.TenonException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ErrorsTest extends WithBucket {
    /** Also checks that it is one line, and that not even its stack trace holds a secret. */
    private static String errorOf(Join join) {
        Throwable failure = catchThrowable(join::run);
        assertThat(failure).isInstanceOf(TenonException.class);
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        assertThat(trace.toString()).doesNotContain(KEY, SECRET, "hunter2");
        assertThat(failure.getMessage()).hasLineCount(1);
        return failure.getMessage();
    }

    @Test
    void wrongBuckets() {
        assertThat(errorOf(joinOf("s3://nowhere/a.csv"))).isEqualTo("s3://nowhere/a.csv: there is no bucket nowhere");
        assertThat(errorOf(joinOf(put("a.csv", "k\n1\n")).to(Output.of("s3://nowhere/out.csv"))))
                .contains("there is no bucket nowhere");
        assertThat(errorOf(joinOf("s3:///a.csv"))).contains("names no bucket");
    }

    @Test
    void wrongKeys() {
        Join join = joinOf(put("a.csv", "k\n1\n"));
        System.setProperty("aws.secretAccessKey", "hunter2");
        assertThat(errorOf(join)).contains("a.csv: cannot be read: the secret key does not fit");
        System.setProperty("aws.accessKeyId", "hunter2-key");
        assertThat(errorOf(join)).contains("S3 does not know the access key");
    }

    @Test
    void aSourceOfCredentialsThatFails() {
        Connection connection = new Connection(
                () -> {
                    throw new IllegalStateException("the helper printed hunter2");
                },
                Connection.PATIENCE);
        assertThatThrownBy(() -> new S3Storage(connection, 0).stat(uri("a.csv")))
                .hasMessageStartingWith("no AWS credentials were found. Set AWS_ACCESS_KEY_ID")
                .hasNoCause();
        assertThat(front.requests).isEmpty();
    }

    @Test
    void secretsInAPathAnAnswerOrABadHeaderAreLeftOut() {
        assertThat(errorOf(joinOf("s3://" + KEY + ":" + SECRET + "@" + bucket + "/a.csv")))
                .contains("Take them out of the path");
        Join join = joinOf(put("a.csv", "k\n1\n"));
        front.fates = request ->
                request.reads("a.csv") ? Front.error(400, "Odd", request.header("Authorization")) : Front.PASS;
        assertThat(errorOf(join)).contains("S3 answered 400 Odd", "Credential=***", "Signature=***");
        System.setProperty("aws.sessionToken", "hunter2-a\nhunter2-b");
        assertThat(errorOf(join)).contains("a.csv: cannot be read");
    }

    @Test
    void aServerThatFailsOrHangsUp() {
        Join join = joinOf(put("a.csv", "k\n1\n"));
        front.fates = request -> request.reads("a.csv") ? Front.error(500, "InternalError", "Oops") : Front.PASS;
        assertThat(errorOf(join)).endsWith("a.csv: cannot be read: S3 answered 500 InternalError: Oops");
        front.fates = request -> (server, client) -> client.close();
        assertThat(errorOf(join)).contains("a.csv: cannot be read: the request to S3 failed");
    }

    @Test
    void aForbiddenObjectIsNotCalledMissing() {
        Join join = joinOf(put("a.csv", "k\n1\n"));
        front.fates = request -> request.target().endsWith("/a.csv") ? Front.error(403, "", "") : Front.PASS;
        assertThat(errorOf(join)).contains("a.csv: cannot be read: permission denied");
    }
}
