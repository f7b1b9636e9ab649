package dev.tenon.internal.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the man page and the shell completions at build time, from the same list of options as the help. */
public final class Manuals {
    private Manuals() {}

    /** Takes the folder to write in, and the version. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        write(share.resolve("man/man1/tenon.1"), ManPage.of(arguments[1]));
        write(share.resolve("bash-completion/completions/tenon"), Completions.bash());
        write(share.resolve("zsh/site-functions/_tenon"), Completions.zsh());
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(file, text);
    }
}
