package dev.tenon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes tables whose lines follow from their numbers. */
final class Lines {
    private Lines() {}

    static Table table(Path file, String header, int rows, IntFunction<String> line) throws IOException {
        return Table.of(Files.write(
                file,
                Stream.concat(Stream.of(header), IntStream.range(0, rows).mapToObj(line))
                        .toList()));
    }
}
