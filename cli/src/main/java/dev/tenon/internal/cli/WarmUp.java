package dev.tenon.internal.cli;

import dev.tenon.internal.io.LocalStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a few small joins, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("tenon");
        try {
            String left = Files.writeString(
                            folder.resolve("l.csv"),
                            "k,a\n1,\"p\"\nk\u00F6ln,q\n02,r\n3,s\n3,t\nA,u\n" + "4,v\n".repeat(200_000))
                    .toString();
            String right = Files.writeString(folder.resolve("r.tsv"), "k\tb\n1\tx\n2\ty\n3\tz\n3\tw\na\tv\n")
                    .toString();
            String out = folder.resolve("out.csv").toString();
            Cli cli = new Cli(Console.ofProcess(), Host.LOCAL);
            cli.run("join", left, right, "--on", "k", "-o", out);
            cli.run(
                    "join",
                    left,
                    right,
                    "--on",
                    "k=k",
                    "--full",
                    "--select",
                    "k,a,b",
                    "-o",
                    out,
                    "--memory",
                    "128m",
                    "--stats",
                    out + ".json");
            cli.run("join", right, right, "--on", "1", "--no-header", "--left");
            cli.run("sql", "select l.k, b from l join r on l.k = r.k where a <> 'p'", left, right, "-o", out);
            if (List.of(arguments).contains("hadoop")) {
                for (String strategy : List.of("map-side", "reduce-side")) {
                    cli.run(
                            "join",
                            left,
                            right,
                            "--on",
                            "k",
                            "-o",
                            out,
                            "--engine",
                            "hadoop",
                            "--strategy",
                            strategy,
                            "--reducers",
                            "2");
                }
            }
        } finally {
            new LocalStorage().delete(folder.toString());
        }
    }
}
