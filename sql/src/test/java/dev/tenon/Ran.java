package dev.tenon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.flow.Sizing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The lines that a join wrote as CSV, and its result. */
record Ran(List<String> lines, JoinResult result) {
    static Ran of(Join join) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JoinResult result = join.to(Output.of(out).format(Format.CSV)).run();
        return new Ran(out.toString(UTF_8).lines().toList(), result);
    }

    static Join withBudget(Join join, int budgetBytes) {
        return join.with(request -> request.resources.seams.sizing = new Sizing(2, budgetBytes, 256, 256));
    }

    static Table table(Path folder, String name, String text) {
        try {
            return Table.of(Files.writeString(folder.resolve(name + ".csv"), text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> rows() {
        return lines.subList(1, lines.size());
    }

    /** For each table: matched, unmatched and filtered. */
    List<String> counts() {
        return result.tables().stream()
                .map(table -> table.matched() + "/" + table.unmatched() + "/" + table.filtered())
                .toList();
    }
}
