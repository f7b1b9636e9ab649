package dev.tenon.internal.cli;

import dev.tenon.internal.format.io.LocalStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Runs a few small joins, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("tenon");
        try {
            Files.writeString(
                    folder.resolve("l.csv"),
                    "k,a\n1,\"p\"\nk\u00F6ln,q\n02,r\n3,s\n3,t\nA,u\n" + "4,v\n".repeat(200_000));
            Files.writeString(folder.resolve("r.tsv"), "k\tb\n1\tx\n2\ty\n3\tz\n3\tw\na\tv\n");
            Files.writeString(folder.resolve("q.sql"), "select l.k, b from l join r on l.k = r.k where a <> 'p'");
            run(folder, "join @l.csv @r.tsv --on k -o @out.csv");
            run(folder, "join @l.csv @r.tsv --on k=k --full --select k,a,b -o @out.csv --memory 128m --stats @s.json");
            run(folder, "join @r.tsv @r.tsv --on 1 --no-header --left");
            Files.writeString(folder.resolve("n.csv"), "k,a\n1,p\n02,R\n3,t\n5,w\n");
            run(folder, "diff @l.csv @n.csv --on k --cells -o @out.csv");
            run(folder, "update @l.csv @n.csv --on k -o @out.csv");
            run(folder, "sql --file @q.sql @l.csv @r.tsv -o @out.csv");
            Files.writeString(folder.resolve("j.jsonl"), "{\"k\":1,\"a\":\"p\"}\n".repeat(150_000));
            run(folder, "join @j.jsonl @r.tsv --on k -o @out.jsonl");
            run(folder, "join @l.csv @r.tsv --on k --select k,a --type k=int -o @p.parquet");
            run(folder, "join @p.parquet @p.parquet --on k --multiple first -o @out.parquet");
            run(folder, "join @p.parquet @r.tsv --on k --semi -o @out.csv");
            if (List.of(arguments).contains("hadoop")) {
                for (String strategy : List.of("map-side", "reduce-side")) {
                    run(
                            folder,
                            "join @l.csv @r.tsv --on k -o @out.csv --engine hadoop --reducers 2 --strategy "
                                    + strategy);
                }
            }
        } finally {
            new LocalStorage().delete(folder.toString());
        }
    }

    /** An {@code @} stands for the folder. */
    private static void run(Path folder, String command) {
        String[] words = command.split(" ", -1);
        Arrays.setAll(words, word -> words[word].replace("@", folder + "/"));
        new Cli(Console.ofProcess(), Host.LOCAL).run(words);
    }
}
