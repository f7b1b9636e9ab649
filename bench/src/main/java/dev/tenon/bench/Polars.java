package dev.tenon.bench;

import java.nio.file.Path;
import java.util.List;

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
        Workload.Keys keys = workload.requireKeys();
        return Typing.worthTrying(workload).stream()
                .map(typing -> new Command(
                        typing.label,
                        Command.words(
                                versionCommand(),
                                data.path(workload.left()),
                                keys.left(),
                                data.path(workload.right()),
                                keys.right(),
                                workload.left().delimiter(),
                                typing,
                                workload.outputName()),
                        workload.outputName(),
                        Command.Output.of(typing)))
                .toList();
    }
}
