package dev.tenon.bench;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Polars' streaming engine, through the Node.js script in {@code folder}. */
record Polars(Path folder) implements Tool {
    private static final String VERSION = "0.26.1";

    @Override
    public String name() {
        return "polars";
    }

    @Override
    public List<String> versionCommand() {
        return List.of("node", folder.resolve("join.js").toString());
    }

    /** The native package is named because npm leaves it out, without a word, on Node.js before 22. */
    @Override
    public String installAdvice() {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        String platform =
                System.getProperty("os.name").startsWith("Mac") ? "darwin-" + processor : "linux-" + processor + "-gnu";
        return "npm install --no-save --prefix %s nodejs-polars@%s nodejs-polars-%s@%s"
                .formatted(folder, VERSION, platform, VERSION);
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) {
        return Typing.worthTrying(workload).stream()
                .map(typing -> new Command(
                        typing.label,
                        Command.words(versionCommand(), new Gson().toJson(task(workload, data, typing))),
                        workload.outputName(),
                        Command.Output.of(typing)))
                .toList();
    }

    private static Map<String, Object> task(Workload workload, DataFolder data, Typing typing) {
        return Map.of(
                "left", input(workload.left(), data),
                "right", input(workload.right(), data),
                "typing", typing,
                "frame", requireNonNull(workload.polars()),
                "output", workload.outputName(),
                "delimiter", Table.delimiterOf(workload.outputName()),
                "maintainOrder", workload.isSorted());
    }

    private static Map<String, Object> input(Table table, DataFolder data) {
        Path path = data.path(table);
        return Map.of(
                "path", path + (Files.isDirectory(path) ? "/*" : ""),
                "delimiter", table.delimiter(),
                "integerKeys", table.integerKeys());
    }
}
