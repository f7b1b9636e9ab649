package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tenon command, timed as a whole process. */
record Tenon(Path launcher, String options, boolean isProfiled) implements Tool {
    static final String NAME = "tenon";
    static final String STATS_FILE = "stats.json";

    Tenon(Path launcher) {
        this(launcher, "", /* isProfiled= */ false);
    }

    Tenon with(String more) {
        return new Tenon(launcher, (options + " " + more).strip(), isProfiled);
    }

    Tenon profiled() {
        return new Tenon(launcher, options, /* isProfiled= */ true);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean isPeer() {
        return false;
    }

    @Override
    public List<String> versionCommand() {
        return List.of(launcher.toString(), "--version");
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) throws IOException {
        Workload.Keys keys = workload.keys();
        List<String> words = new ArrayList<>();
        if (isProfiled) {
            String given = System.getenv().getOrDefault("TENON_JAVA_OPTS", "");
            words.addAll(List.of("env", "TENON_JAVA_OPTS=" + given + " " + Profile.javaOptions(data)));
        }
        words.add(launcher.toString());
        words.addAll(keys == null ? List.of("sql", workload.query()) : List.of("join"));
        workload.tables().forEach(table -> words.add(data.path(table).toString()));
        if (keys != null) {
            words.add("--on");
            words.add(keys.areNamedAlike() ? keys.left() : keys.left() + "=" + keys.right());
        }
        words.addAll(workload.options());
        if (!options.isEmpty()) {
            words.addAll(List.of(options.split(" ")));
        }
        // On Hadoop it writes part files, as the job that it is compared with does.
        String outputName = options.contains("--engine hadoop") ? "out/" : workload.outputName();
        return List.of(new Command("", Command.words(words, "-o", outputName), outputName, Command.Output.EXACT));
    }
}
