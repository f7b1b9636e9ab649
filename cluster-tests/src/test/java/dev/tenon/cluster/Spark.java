package dev.tenon.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An installation of Spark, and its standalone cluster: a master and two workers, each in a process of its own. */
enum Spark {
    V3(3),
    V4(4);

    /** Spark starts a speculative attempt only on another host. */
    private static final List<String> WORKER_HOSTS = List.of("127.0.0.1", "127.0.0.2");

    private static final String DAEMONS = "org.apache.spark.deploy.";

    final int major;

    Spark(int major) {
        this.major = major;
    }

    Path home() {
        return Folders.TARGET.resolve("spark-" + major);
    }

    private Path folder() {
        return Folders.RUN.resolve("spark-" + major);
    }

    private int port() {
        return 7070 + major;
    }

    private String master() {
        return "spark://127.0.0.1:" + port();
    }

    /** What a user's shell has for this Spark. Its default master is the standalone cluster. */
    synchronized Map<String, String> environment(Installation hadoop) throws IOException {
        Path configuration = folder().resolve("conf");
        if (!Files.exists(configuration)) {
            configure(Files.createDirectories(configuration), String.join(" ", hadoop.javaOptions));
        }
        return Map.of(
                "SPARK_HOME",
                home().toString(),
                "SPARK_CONF_DIR",
                configuration.toString(),
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "SPARK_SUBMIT_OPTS",
                String.join(" ", hadoop.javaOptions));
    }

    private void configure(Path configuration, String javaOptions) throws IOException {
        Files.writeString(configuration.resolve("spark-defaults.conf"), """
                spark.master %s
                spark.cores.max 2
                spark.scheduler.minRegisteredResourcesRatio 1
                spark.scheduler.maxRegisteredResourcesWaitingTime 300s
                spark.executor.memory 640m
                spark.executor.memoryOverhead 128m
                spark.driver.memory 640m
                spark.locality.wait 0
                spark.ui.enabled false
                spark.sql.shuffle.partitions 2
                spark.sql.session.timeZone UTC
                spark.local.dir %s
                spark.driver.defaultJavaOptions %3$s
                spark.executor.defaultJavaOptions %3$s
                spark.yarn.am.extraJavaOptions %3$s
                spark.yarn.jars local:%4$s/jars/*
                spark.yarn.report.interval 200ms
                """.formatted(
                        master(),
                        Folders.RUN.resolve("tmp"),
                        javaOptions + " -Djava.io.tmpdir=" + Folders.RUN.resolve("tmp"),
                        home()));
        Files.writeString(configuration.resolve("log4j2.properties"), """
                rootLogger.level = info
                rootLogger.appenderRef.console.ref = console
                appender.console.type = Console
                appender.console.name = console
                appender.console.target = SYSTEM_ERR
                appender.console.layout.type = PatternLayout
                appender.console.layout.pattern = %d{ABSOLUTE} %p %c{1}: %m%n%ex
                """);
    }

    /** Starts the standalone cluster unless it runs. Like the rest, it ends with the namespace. */
    synchronized void startStandalone(Installation hadoop) throws Exception {
        if (Files.exists(folder().resolve("master.log"))) {
            return;
        }
        Map<String, String> environment = environment(hadoop);
        start(environment, "master", "master.Master", "--host", "127.0.0.1", "--port", Integer.toString(port()));
        awaitLog("master", "New state: ALIVE");
        for (String host : WORKER_HOSTS) {
            String work = folder().resolve("work-" + host).toString();
            // Room for the executors of two tests at once.
            start(
                    environment,
                    host,
                    "worker.Worker",
                    "--host",
                    host,
                    "--cores",
                    "2",
                    "--memory",
                    "4g",
                    "--work-dir",
                    work,
                    master());
        }
        for (String host : WORKER_HOSTS) {
            awaitLog(host, "Successfully registered");
        }
    }

    private void start(Map<String, String> environment, String name, String daemon, String... arguments)
            throws IOException {
        ProcessBuilder command =
                new ProcessBuilder(home().resolve("bin/spark-class").toString(), DAEMONS + daemon, "--webui-port", "0");
        command.command().addAll(List.of(arguments));
        command.environment().putAll(environment);
        command.environment()
                .put(
                        "SPARK_DAEMON_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dspark.master.rest.enabled=false");
        command.environment().put("SPARK_LOCAL_DIRS", Folders.RUN.resolve("tmp").toString());
        command.redirectErrorStream(true)
                .redirectOutput(folder().resolve(name + ".log").toFile())
                .start();
    }

    private void awaitLog(String name, String words) throws Exception {
        Await.until(
                "Spark's " + name + " has started",
                () -> Files.readString(folder().resolve(name + ".log")).contains(words));
    }
}
