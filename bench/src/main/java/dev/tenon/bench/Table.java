package dev.tenon.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An input and the way to make it. One whose name has no extension is a folder of CSV files.
 *
 * @param megabytes its size at scale 1, by which disk space is judged beforehand
 * @param integerKeys the join columns that a peer may read as integers without changing their spelling
 */
record Table(String fileName, int megabytes, List<String> integerKeys, Maker maker) {
    private static final Pattern COUNT = Pattern.compile("#([\\d_]+)");

    private static final String DICE = "CREATE MACRO dice(number, salt) AS hash(hash(number, salt)); ";

    interface Maker {
        void write(Path file, DataFolder data) throws IOException;
    }

    /** A table that DuckDB writes. A count in the query that is written as {@code #1_000} is scaled, and {@code dice(n, 'x')} is a random number that depends only on its arguments. */
    static Table ofQuery(String fileName, int megabytes, String query, String... copyOptions) {
        return new Table(fileName, megabytes, List.of(), (file, data) -> {
            String scaled = COUNT.matcher(query)
                    .replaceAll(count -> String.valueOf(Math.max(
                            1, Math.round(Long.parseLong(count.group(1).replace("_", "")) * data.scale()))));
            DuckDb.execute(DICE + DuckDb.copy(scaled, file.toString(), copyOptions));
        });
    }

    Table withIntegerKey(String key) {
        return new Table(fileName, megabytes, List.of(key), maker);
    }

    /** The name that a query uses. */
    String name() {
        return fileName.replaceFirst("\\..*", "");
    }

    static char delimiterOf(String fileName) {
        return fileName.endsWith(".psv") ? '|' : fileName.endsWith(".tsv") ? '\t' : ',';
    }

    static boolean isDelimited(String fileName) {
        return !fileName.endsWith(".parquet") && !fileName.endsWith(".jsonl");
    }

    char delimiter() {
        return delimiterOf(fileName);
    }
}
