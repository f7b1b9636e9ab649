package dev.tenon.bench;

import java.io.IOException;
import java.util.List;

/** Runs {@link TextbookJoin} as a peer. */
record Textbook() implements Tool {
    @Override
    public String name() {
        return "textbook";
    }

    @Override
    public List<String> versionCommand() {
        return Tool.java(TextbookJoin.class);
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) throws IOException {
        List<String> words = Command.words(
                versionCommand(),
                data.path(workload.left()),
                data.columns(workload.left()).indexOf(workload.requireKeys().left()),
                data.path(workload.right()),
                data.columns(workload.right()).indexOf(workload.requireKeys().right()),
                data.workFolder().resolve("out"));
        return List.of(new Command("local runner", words, "out", Command.Output.EXACT_WITHOUT_HEADER));
    }
}
