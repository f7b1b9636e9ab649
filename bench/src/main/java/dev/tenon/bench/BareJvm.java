package dev.tenon.bench;

import java.util.List;

/** {@code java -version}: the least time that any Java program takes. */
record BareJvm() implements Tool {
    @Override
    public String name() {
        return "java";
    }

    @Override
    public String options() {
        return "-version";
    }

    @Override
    public boolean isPeer() {
        return false;
    }

    @Override
    public List<String> versionCommand() {
        return List.of(Tool.javaLauncher(), "--version");
    }

    @Override
    public List<Command> commands(Workload workload, DataFolder data) {
        return List.of(new Command("", List.of(Tool.javaLauncher(), options()), "", Command.Output.NONE));
    }
}
