package dev.tenon.internal.cli;

import dev.tenon.internal.format.io.LocalStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Runs a few small joins, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private WarmUp() {}

    /** A join that fails only leaves its classes out. */
    public static void main(String[] arguments) throws IOException {
        runAll(List.of(arguments).contains("hadoop"), words -> new Cli(Console.ofProcess(), Host.LOCAL).run(words));
    }

    static void runAll(boolean withHadoop, Consumer<String[]> runner) throws IOException {
        Path folder = Files.createTempDirectory("tenon");
        // An @ stands for the folder.
        Consumer<String> tenon = command -> {
            String[] words = command.split(" ", -1);
            Arrays.setAll(words, word -> words[word].replace("@", folder + "/"));
            runner.accept(words);
        };
        try {
            Files.writeString(
                    folder.resolve("l.csv"),
                    "k,a\n1,\"p\"\nk\u00F6ln,q\n02,r\n3,s\n3,t\nA,u\n" + "4,v\n".repeat(200_000));
            Files.writeString(folder.resolve("r.tsv"), "k\tb\n1\tx\n2\ty\n3\tz\n3\tw\na\tv\n");
            Files.writeString(folder.resolve("q.sql"), "select l.k, b from l join r on l.k = r.k where a <> 'p'");
            tenon.accept("join @l.csv @r.tsv --on k -o @out.csv");
            tenon.accept("join @l.csv @r.tsv --on k=k --full --select k,a,b -o @out.csv --memory 128m --stats @s.json");
            tenon.accept("join @r.tsv @r.tsv --on 1 --no-header --left");
            Files.writeString(folder.resolve("n.csv"), "k,a\n1,p\n02,R\n3,t\n5,w\n");
            tenon.accept("diff @l.csv @n.csv --on k --cells -o @out.csv");
            tenon.accept("update @l.csv @n.csv --on k -o @out.csv");
            tenon.accept("sql --file @q.sql @l.csv @r.tsv -o @out.csv");
            Files.writeString(folder.resolve("j.jsonl"), "{\"k\":1,\"a\":\"p\"}\n".repeat(150_000));
            tenon.accept("join @j.jsonl @r.tsv --on k -o @out.jsonl");
            Files.writeString(
                    folder.resolve("t.csv"),
                    "k,d,t,m,x,s\n1,2024-01-02,2024-01-02T03:04:05,1.50,0.5,p\n2,,,,,\n"
                            .concat("3,2024-01-03,2024-01-02T03:04:06,2.50,1.5,q\n".repeat(8)));
            tenon.accept("join @t.csv @r.tsv --on k --type auto -o @p.parquet");
            tenon.accept("join @p.parquet @p.parquet --on k --multiple first --compress zstd -o @out.parquet");
            tenon.accept("join @out.parquet @r.tsv --on k --semi -o @out.csv.gz");
            tenon.accept("join @out.csv.gz @r.tsv --on k --left -o @out.csv");
            if (withHadoop) {
                for (String strategy : List.of("map-side", "reduce-side")) {
                    tenon.accept("join @l.csv @r.tsv --on k -o @out.csv --engine hadoop --reducers 2 --strategy "
                            + strategy);
                }
            }
        } finally {
            new LocalStorage().delete(folder.toString());
        }
    }
}
