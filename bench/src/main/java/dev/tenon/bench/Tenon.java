package dev.tenon.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tenon command, timed as a whole process. */
record Tenon(Path launcher, String options) implements Tool {
    static final String NAME = "tenon";
    static final String STATS_FILE = "stats.json";

    Tenon(Path launcher) {
        this(launcher, "");
    }

    Tenon with(String more) {
        return new Tenon(launcher, (options + " " + more).strip());
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> versionCommand() {
        return List.of(launcher.toString(), "--version");
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) {
        Workload.Keys keys = workload.keys();
        List<String> words = new ArrayList<>(List.of(launcher.toString()));
        words.addAll(keys == null ? List.of("sql", workload.query()) : List.of("join"));
        workload.tables().forEach(table -> words.add(data.path(table).toString()));
        if (keys != null) {
            words.add("--on");
            words.add(keys.left().equals(keys.right()) ? keys.left() : keys.left() + "=" + keys.right());
        }
        if (!options.isEmpty()) {
            words.addAll(List.of(options.split(" ")));
        }
        // On Hadoop it writes part files, as the job that it is compared with does.
        String outputName = options.contains("--engine hadoop") ? "out/" : workload.outputName();
        return List.of(new Command("", Command.words(words, "-o", outputName), outputName, Command.Output.EXACT));
    }
}
