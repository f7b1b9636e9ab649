package dev.tenon.internal.format.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Format;
import dev.tenon.Join;
import dev.tenon.Output;
import dev.tenon.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.gaul.s3proxy.AuthenticationType;
import org.gaul.s3proxy.S3Proxy;
import org.jclouds.ContextBuilder;
import org.jclouds.blobstore.BlobStore;
import org.jclouds.blobstore.BlobStoreContext;
import org.jclouds.blobstore.domain.StorageMetadata;
import org.jclouds.blobstore.options.ListContainerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A bucket for each test, in an S3Proxy on loopback. The SDK is told everything, so it looks nowhere else. */
abstract class WithBucket {
    static final String KEY = "made-up-access-key";
    static final String SECRET = "made/up+secret";

    private static final AtomicInteger buckets = new AtomicInteger();
    private static BlobStore store;
    private static S3Proxy server;

    @TempDir
    Path folder;

    Front front;
    String bucket;

    @BeforeAll
    static void startServer() throws Exception {
        if (server == null) {
            store = ContextBuilder.newBuilder("transient")
                    .credentials(KEY, SECRET)
                    .build(BlobStoreContext.class)
                    .getBlobStore();
            server = S3Proxy.builder()
                    .blobStore(store)
                    .awsAuthentication(AuthenticationType.AWS_V4, KEY, SECRET)
                    .endpoint(URI.create("http://127.0.0.1:0"))
                    .build();
            server.start();
        }
    }

    @BeforeEach
    void makeBucket() throws IOException {
        bucket = "bucket-" + buckets.incrementAndGet();
        store.createContainerInLocation(null, bucket);
        front = new Front(server.getPort());
        System.setProperty("aws.endpointUrlS3", "http://127.0.0.1:" + front.port());
        System.setProperty("aws.region", "us-east-1");
        System.setProperty("aws.accessKeyId", KEY);
        System.setProperty("aws.secretAccessKey", SECRET);
        System.clearProperty("aws.sessionToken");
        System.setProperty("aws.disableEc2Metadata", "true");
        System.setProperty("aws.configFile", folder.resolve("no-config").toString());
        System.setProperty(
                "aws.sharedCredentialsFile", folder.resolve("no-keys").toString());
    }

    @AfterEach
    void leavesNoUploadOpen() throws IOException {
        front.close();
        assertThat(store.listMultipartUploads(bucket)).isEmpty();
        store.deleteContainer(bucket);
    }

    String uri(String key) {
        return "s3://" + bucket + "/" + key;
    }

    String put(String key, String text) {
        return put(key, text.getBytes(UTF_8));
    }

    String put(String key, byte[] bytes) {
        store.putBlob(bucket, store.blobBuilder(key).payload(bytes).build());
        return uri(key);
    }

    String get(String key) throws IOException {
        try (InputStream content = store.getBlob(bucket, key).getPayload().openStream()) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }

    List<String> keys(String prefix) {
        return store.list(bucket, ListContainerOptions.Builder.prefix(prefix).recursive()).stream()
                .map(StorageMetadata::getName)
                .toList();
    }

    /** Rows of about 100 bytes, whose keys run from 0 to 9. */
    static String rows(int count) {
        StringBuilder text = new StringBuilder("k,n,text\n");
        for (int row = 0; row < count; row++) {
            text.append(row % 10).append(',').append(row).append(',');
            text.append(Long.toHexString(row * 0x9E3779B97F4A7C15L).repeat(6)).append('\n');
        }
        return text.toString();
    }

    /** Has a partner for each of {@link #rows} but those with the key 9. */
    Join joinOf(String left) {
        String names = put("names.csv", "k,name\n0,a\n1,b\n2,c\n3,d\n4,e\n5,f\n6,g\n7,h\n8,i\n");
        return Join.of(Table.of(left).as("a"), Table.of(names)).on("k").threads(2);
    }

    static String textOf(Join join) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        join.to(Output.of(text).format(Format.CSV)).run();
        return text.toString(UTF_8);
    }
}
