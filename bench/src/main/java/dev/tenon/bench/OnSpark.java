package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Tenon's jar or Spark SQL, each as a whole process under the same {@code spark-submit}. */
record OnSpark(Path checkout, boolean isTenon) implements Tool {
    private static final List<String> SET_UP = List.of(
            "--master", "local[*]",
            "--driver-memory", "6g",
            "--conf", "spark.driver.host=127.0.0.1",
            "--conf", "spark.ui.enabled=false",
            "--conf", "spark.log.level=ERROR",
            // Tenon would choose this by itself, as no block leaves the machine.
            "--conf", "spark.shuffle.compress=false");

    /** {@code bench/run} installs it. */
    private Path home() {
        return checkout.resolve("cluster-tests/target/spark-4");
    }

    @Override
    public String name() {
        return isTenon ? "tenon-spark" : "spark-sql";
    }

    @Override
    public boolean isPeer() {
        return !isTenon;
    }

    @Override
    public List<String> versionCommand() {
        return isTenon
                ? Command.words(submit(checkout.resolve("job-jar/target/quick/tenon-spark.jar")), "--version")
                : List.of("cat", home().resolve("RELEASE").toString());
    }

    @Override
    public String installAdvice() {
        return "cluster-tests/spark/install 4";
    }

    private List<String> submit(Path jar) {
        List<String> words =
                new ArrayList<>(List.of(home().resolve("bin/spark-submit").toString()));
        words.addAll(SET_UP);
        words.add(jar.toString());
        return words;
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) throws IOException {
        Path left = data.path(workload.left());
        Path right = data.path(workload.right());
        String key = workload.requireKeys().left();
        if (isTenon) {
            List<String> jar = submit(checkout.resolve("job-jar/target/quick/tenon-spark.jar"));
            return List.of(new Command(
                    "",
                    Command.words(jar, "join", left, right, "--on", key, "-o", "out/"),
                    "out",
                    Command.Output.EXACT));
        }
        List<String> columns = new ArrayList<>(data.columns(workload.left()));
        data.columns(workload.right()).stream()
                .filter(column -> !column.equals(key))
                .forEach(columns::add);
        List<Command> commands = new ArrayList<>();
        for (String hint : List.of("", "shuffle_hash")) {
            List<String> words = Command.words(
                    submit(home().resolve("run-sql.jar")),
                    view("l", left, data.columns(workload.left())),
                    view("r", right, data.columns(workload.right())),
                    "insert overwrite directory '%s' using csv options (header 'true', escape '\"') select %s %s from l join r using (%s)"
                            .formatted(
                                    data.workFolder().resolve("out"),
                                    hint.isEmpty() ? "" : "/*+ " + hint + "(r) */",
                                    String.join(", ", columns),
                                    key));
            commands.add(new Command(hint.isEmpty() ? "its own plan" : hint, words, "out", Command.Output.EXACT));
        }
        return commands;
    }

    /** With a schema, so that Spark runs no job to find one. */
    private static String view(String name, Path file, List<String> columns) {
        return "create temporary view %s (%s string) using csv options (path '%s', header 'true', escape '\"')"
                .formatted(name, String.join(" string, ", columns), file);
    }
}
