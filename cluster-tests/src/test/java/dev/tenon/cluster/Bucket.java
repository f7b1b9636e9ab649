package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One test's bucket in an S3Proxy on loopback, and commands that know only that server and made-up keys. */
final class Bucket {
    private static final String ENDPOINT = "http://127.0.0.1:19444";
    private static final String KEY = "made-up-key";
    static final String SECRET = "made-up-secret";

    private static final Path BUILT = Folders.CHECKOUT.resolve("cluster-tests/s3/target");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static boolean isServerStarted;

    final String name;
    private final Workspace work;

    Bucket(Workspace work, String name) throws Exception {
        this.work = work;
        this.name = name;
        startServer();
        send("PUT", "", "");
    }

    /** It ends with the namespace. */
    private static synchronized void startServer() throws Exception {
        if (isServerStarted) {
            return;
        }
        NetworkNamespace.requireOwn();
        Path settings = Files.writeString(Folders.RUN.resolve("s3proxy.conf"), """
                s3proxy.endpoint=%s
                s3proxy.authorization=none
                s3proxy.ignore-unknown-headers=true
                jclouds.provider=transient
                jclouds.identity=%s
                jclouds.credential=%s
                """.formatted(ENDPOINT, KEY, SECRET));
        Path log = Folders.RUN.resolve("s3proxy.log");
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        Files.readString(BUILT.resolve("server.classpath")),
                        "org.gaul.s3proxy.Main",
                        "--properties",
                        settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Await.until("S3Proxy listens", () -> {
            assertThat(server.isAlive()).as(Files.readString(log)).isTrue();
            return Files.readString(log).contains("Started Server");
        });
        isServerStarted = true;
    }

    private String send(String method, String target, String body) throws IOException, InterruptedException {
        HttpResponse<String> answer = HTTP.send(
                HttpRequest.newBuilder(URI.create(ENDPOINT + "/" + name + target))
                        .method(method, BodyPublishers.ofString(body))
                        .build(),
                BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return answer.body();
    }

    void put(String key, String text) throws Exception {
        send("PUT", "/" + key, text);
    }

    /** Copies a file of the test's local folder. */
    void upload(String file, String key) throws Exception {
        put(key, Files.readString(work.local.resolve(file)));
    }

    List<String> keys(String prefix) throws Exception {
        return keysIn(send("GET", "?prefix=" + prefix, ""));
    }

    List<String> texts(String prefix) throws Exception {
        List<String> texts = new ArrayList<>();
        for (String key : keys(prefix)) {
            texts.add(send("GET", "/" + key, ""));
        }
        return texts;
    }

    List<String> openUploads() throws Exception {
        return keysIn(send("GET", "?uploads", ""));
    }

    private static List<String> keysIn(String xml) {
        return Pattern.compile("<Key>([^<]*)</Key>")
                .matcher(xml)
                .results()
                .map(key -> key.group(1))
                .toList();
    }

    /** Starts {@code bin/tenon}, on the local folder. */
    Run launcher(String line) throws IOException {
        ProcessBuilder command =
                new ProcessBuilder(Folders.CHECKOUT.resolve("bin/tenon").toString());
        command.environment().put("TENON_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        return work.start(withAwsSettings(command), line, "");
    }

    /** Starts the job jar, on the folder on HDFS, in an installation that has the S3A connector. */
    Run hadoopJar(String line) throws IOException {
        List<String> words = new ArrayList<>(work.cluster.installation.hadoopJar());
        int place = words.indexOf("-cp") + 1;
        words.set(place, words.get(place) + ":" + BUILT.resolve("connector") + "/*");
        StringBuilder settings = new StringBuilder();
        Map.of(
                        "mapreduce.application.classpath",
                                words.get(place).replace(':', ',') + "," + Folders.TARGET.resolve("classes"),
                        "mapreduce.map.env", "AWS_EC2_METADATA_DISABLED=true",
                        "mapreduce.reduce.env", "AWS_EC2_METADATA_DISABLED=true",
                        "yarn.app.mapreduce.am.env", "AWS_EC2_METADATA_DISABLED=true")
                .forEach((key, value) ->
                        settings.append(" -D ").append(key).append('=').append(value));
        return work.start(
                withAwsSettings(new ProcessBuilder(words)),
                line.replace("@", work.remote) + settings + connectorSettings(),
                "file://");
    }

    /** Starts {@code --engine spark} on a standalone cluster that has the S3A connector, and no HDFS. */
    Run onSpark(String line) throws Exception {
        Spark.V4.startStandalone(work.cluster.installation);
        work.environment.putAll(Spark.V4.environment(work.cluster.installation));
        // Unlike extraClassPath, this comes after Spark's own jars.
        work.environment.put("SPARK_DIST_CLASSPATH", BUILT.resolve("connector") + "/*");
        return launcher(line + " --engine spark -D spark.executorEnv.AWS_EC2_METADATA_DISABLED=true"
                + " -D spark.executorEnv.SPARK_DIST_CLASSPATH=" + BUILT.resolve("connector") + "/*"
                + connectorSettings());
    }

    private static String connectorSettings() {
        StringBuilder settings = new StringBuilder();
        Map.of(
                        "fs.s3a.endpoint",
                        ENDPOINT,
                        "fs.s3a.endpoint.region",
                        "us-east-1",
                        "fs.s3a.path.style.access",
                        "true",
                        "fs.s3a.aws.credentials.provider",
                        "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
                        "fs.s3a.access.key",
                        KEY,
                        "fs.s3a.secret.key",
                        SECRET)
                .forEach((key, value) ->
                        settings.append(" -D ").append(key).append('=').append(value));
        return settings.toString();
    }

    private static ProcessBuilder withAwsSettings(ProcessBuilder command) {
        command.environment().keySet().removeIf(variable -> variable.startsWith("AWS_"));
        command.environment()
                .putAll(Map.of(
                        "AWS_ENDPOINT_URL", ENDPOINT,
                        "AWS_REGION", "us-east-1",
                        "AWS_ACCESS_KEY_ID", KEY,
                        "AWS_SECRET_ACCESS_KEY", SECRET,
                        "AWS_CONFIG_FILE", "/dev/null",
                        "AWS_SHARED_CREDENTIALS_FILE", "/dev/null",
                        "AWS_EC2_METADATA_DISABLED", "true"));
        return command;
    }
}
