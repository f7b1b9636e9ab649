package dev.tenon.internal.format.s3;

import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

/**
 * Puts the SDK's failures into plain words. None is kept as a cause, since a server or Java's HTTP client may quote a
 * request's headers. It sees the credentials on their way, and so knows what to leave out.
 */
final class Failures {
    private static final int MAX_QUOTED_CHARACTERS = 300;

    /** Hiding a shorter word would garble messages, and no real key is that short. */
    private static final int MIN_SECRET_CHARACTERS = 6;

    private final AwsCredentialsProvider source;
    private final Set<String> secrets = ConcurrentHashMap.newKeySet();

    private static final class NoCredentials extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Failures(AwsCredentialsProvider source) {
        this.source = source;
    }

    AwsCredentials resolveCredentials() {
        AwsCredentials credentials;
        try {
            credentials = source.resolveCredentials();
        } catch (RuntimeException mayQuoteASecret) {
            throw new NoCredentials();
        }
        remember(credentials.accessKeyId());
        remember(credentials.secretAccessKey());
        if (credentials instanceof AwsSessionCredentials session) {
            remember(session.sessionToken());
        }
        return credentials;
    }

    /** Line by line, since one that was pasted with a line end in it is quoted in pieces. */
    private void remember(String secret) {
        secret.lines().filter(line -> line.length() >= MIN_SECRET_CHARACTERS).forEach(secrets::add);
    }

    Refusal explain(RuntimeException failure) {
        if (failure instanceof AwsServiceException answer) {
            AwsErrorDetails details = answer.awsErrorDetails();
            String code = details == null ? "" : Objects.requireNonNullElse(details.errorCode(), "");
            String message = details == null ? "" : Objects.requireNonNullElse(details.errorMessage(), "");
            return new Refusal(answer.statusCode(), code, reasonOf(answer.statusCode(), code, message));
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return new Refusal(0, "", reasonOf(root));
    }

    private String reasonOf(int status, String code, String message) {
        return switch (code) {
            case "NoSuchBucket" -> "its bucket does not exist";
            case "NoSuchKey" -> "no such object";
            case "NoSuchUpload" -> "its upload was aborted by something else";
            case "PreconditionFailed" -> "it was replaced during the run";
            case "InvalidAccessKeyId" -> "S3 does not know the access key. Check AWS_ACCESS_KEY_ID or AWS_PROFILE";
            case "SignatureDoesNotMatch" ->
                "the secret key does not fit the access key. Check AWS_SECRET_ACCESS_KEY or AWS_PROFILE";
            case "ExpiredToken", "InvalidToken" -> "the AWS session has expired or is not valid. Sign in again";
            case "InvalidObjectState" -> "it is archived. Restore it first";
            case "PermanentRedirect", "AuthorizationHeaderMalformed" ->
                "S3 refused the region or the form of the key. Check AWS_REGION: " + withoutSecrets(message);
            default ->
                (status == 403 ? "permission denied: " : "")
                        + withoutSecrets(("S3 answered " + status + " " + code).strip()
                                + (message.isEmpty() ? "" : ": " + message));
        };
    }

    private String reasonOf(Throwable root) {
        if (root instanceof NoCredentials) {
            return "no AWS credentials were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or set AWS_PROFILE"
                    + " to a profile that is signed in";
        }
        if (root instanceof SocketTimeoutException) {
            return "S3 did not answer in time";
        }
        if (root instanceof UnknownHostException) {
            return "the host " + lineOf(root) + " is not known. Check AWS_REGION and AWS_ENDPOINT_URL";
        }
        return "the request to S3 failed: " + lineOf(root);
    }

    String lineOf(Throwable failure) {
        return withoutSecrets(Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName()));
    }

    private String withoutSecrets(String text) {
        String line = text.replaceAll("(://)[^/@\\s]*@", "$1***@").replaceAll("(Signature=)\\w+", "$1***");
        for (String secret : secrets) {
            line = line.replace(secret, "***");
        }
        line = line.lines().findFirst().orElse("");
        return line.length() > MAX_QUOTED_CHARACTERS ? line.substring(0, MAX_QUOTED_CHARACTERS) + "…" : line;
    }
}
