package dev.tenon.internal.format.s3;

import dev.tenon.UsageException;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import org.apache.commons.io.function.IOFunction;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.regions.providers.AwsRegionProviderChain;
import software.amazon.awssdk.regions.providers.InstanceProfileRegionProvider;
import software.amazon.awssdk.regions.providers.SystemSettingsRegionProvider;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** The SDK's client, set up from the user's AWS settings. Every failure leaves it as one line that holds no secret. */
final class Connection {
    /** How long a server may be silent before the request is tried again. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Failures failures;
    private final S3Client client;

    Connection(AwsCredentialsProvider credentials, Duration patience) {
        failures = new Failures(credentials);
        try {
            S3ClientBuilder builder = S3Client.builder()
                    .httpClient(UrlConnectionHttpClient.builder()
                            .connectionTimeout(Duration.ofSeconds(10))
                            .socketTimeout(patience)
                            .build())
                    .credentialsProvider(failures::resolveCredentials)
                    .region(region())
                    // Many other stores know neither the newer checksums nor chunks. Each piece carries its MD5.
                    .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                    .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                    .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false));
            // Only a client knows whether the environment or a profile names an endpoint.
            boolean hasOwnEndpoint;
            try (S3Client probe = builder.build()) {
                hasOwnEndpoint =
                        probe.serviceClientConfiguration().endpointOverride().isPresent();
            }
            // Such a server seldom has a host name for each bucket.
            client = builder.forcePathStyle(hasOwnEndpoint)
                    .crossRegionAccessEnabled(!hasOwnEndpoint)
                    .build();
        } catch (RuntimeException e) {
            throw new UsageException("the AWS settings cannot be used: " + failures.lineOf(e));
        }
    }

    /** Any region will do for a start, since AWS answers with the bucket's own. */
    private static Region region() {
        try {
            return new AwsRegionProviderChain(
                            new SystemSettingsRegionProvider(),
                            // The AWS command reads this one, and the SDK does not.
                            () -> Region.of(Objects.requireNonNullElse(System.getenv("AWS_DEFAULT_REGION"), "")),
                            new AwsProfileRegionProvider(),
                            new InstanceProfileRegionProvider())
                    .getRegion();
        } catch (SdkClientException none) {
            return Region.US_EAST_1;
        }
    }

    <T> T call(IOFunction<S3Client, T> request) throws IOException {
        try {
            return request.apply(client);
        } catch (RuntimeException e) {
            throw failures.explain(e);
        }
    }
}
