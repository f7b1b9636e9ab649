package dev.tenon.internal.cli;

import java.util.List;

/** The commands, in the order in which they are listed. */
final class Commands {
    static final List<Command> ALL =
            List.of(new JoinCommand(), new SqlCommand(), new DiffCommand(), new UpdateCommand(), new KeysCommand());

    private Commands() {}

    static List<String> words() {
        return ALL.stream().map(Command::word).toList();
    }
}
