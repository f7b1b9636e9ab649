package dev.tenon.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * Hadoop as a user's machine has it: its unshaded jars and a configuration folder. Nothing of the tests' own class path
 * is in it, so a class that the job jar lacks is missed here as it would be anywhere.
 */
final class Installation {
    private static final List<String> QUICK_JVM =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    final Path configurationFolder;
    final List<String> javaOptions;
    private final String classPath;

    /**
     * @param addresses the properties to take from the running cluster
     * @param siteOptions what every JVM of this site is given
     */
    Installation(Configuration cluster, List<String> addresses, List<String> siteOptions) throws IOException {
        javaOptions = Stream.concat(QUICK_JVM.stream(), siteOptions.stream()).toList();
        Path jars = Files.createDirectories(Folders.RUN.resolve("hadoop/lib"));
        for (String jar : Files.readString(
                        Folders.TARGET.resolve("hadoop-" + System.getProperty("hadoop.line") + ".classpath"))
                .split(":", -1)) {
            Files.createSymbolicLink(jars.resolve(Path.of(jar).getFileName()), Path.of(jar));
        }
        configurationFolder = Files.createDirectories(Folders.RUN.resolve("hadoop/conf"));
        classPath = jars + "/*:" + configurationFolder;

        Configuration client = new Configuration(false);
        client.addResource("client.xml");
        addresses.forEach(key -> client.set(key, cluster.get(key)));
        client.set(
                "mapreduce.application.classpath",
                classPath.replace(':', ',') + "," + Folders.TARGET.resolve("classes"));
        client.set("quick.jvm", String.join(" ", javaOptions));
        client.set("hadoop.tmp.dir", Folders.RUN.resolve("hadoop/tmp").toString());
        write(client, "core-site.xml", "(fs|hadoop|quick)\\..*");
        write(client, "hdfs-site.xml", "dfs\\..*");
        write(client, "yarn-site.xml", "yarn\\.(?!app\\.mapreduce).*");
        write(client, "mapred-site.xml", "(yarn\\.app\\.)?mapreduce\\..*");
        Files.writeString(configurationFolder.resolve("log4j.properties"), """
                log4j.rootLogger=INFO,console
                log4j.appender.console=org.apache.log4j.ConsoleAppender
                log4j.appender.console.target=System.err
                log4j.appender.console.layout=org.apache.log4j.PatternLayout
                log4j.appender.console.layout.ConversionPattern=%d{ISO8601} %p %c{2}: %m%n
                """);
    }

    private void write(Configuration client, String file, String keys) throws IOException {
        Configuration site = new Configuration(false);
        client.forEach(property -> {
            if (property.getKey().matches(keys)) {
                site.set(property.getKey(), property.getValue());
            }
        });
        try (OutputStream out = Files.newOutputStream(configurationFolder.resolve(file))) {
            site.writeXml(out);
        }
    }

    /** What {@code hadoop jar tenon-hadoop.jar} runs. */
    List<String> hadoopJar() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin/java").toString());
        command.addAll(javaOptions);
        command.add("-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"));
        command.addAll(List.of("-Xmx512m", "-cp", classPath, "org.apache.hadoop.util.RunJar"));
        command.add(Folders.CHECKOUT.resolve("job-jar/target/tenon-hadoop.jar").toString());
        return command;
    }
}
