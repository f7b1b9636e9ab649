package dev.tenon.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A join to be timed, as each tool says it.
 *
 * @param keys null where only {@code query} can state the join, and tenon runs that too
 * @param options what tenon gets besides the tables and the keys
 * @param query DuckDB's form, in which the tables of a join by keys are {@code l} and {@code r}
 * @param polars a JavaScript expression over {@code pl}, {@code l} and {@code r}; null if Polars is not raced
 * @param triesTypings whether a peer is timed with its fastest {@link Typing}, and not only with text kept as text
 */
record Workload(
        String name,
        List<Table> tables,
        @Nullable Keys keys,
        List<String> options,
        String query,
        @Nullable String polars,
        String outputName,
        boolean triesTypings) {

    /** The key columns of each side, with commas between them. Several must have the same names on both. */
    record Keys(String left, String right) {
        boolean areNamedAlike() {
            return left.equals(right);
        }
    }

    enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        SEMI,
        ANTI
    }

    static Workload join(String name, Table left, Kind kind, Table right, String keys) {
        return join(name, left, kind, right, new Keys(keys, keys));
    }

    static Workload join(String name, Table left, Kind kind, Table right, Keys keys) {
        String how = kind.name().toLowerCase(Locale.ROOT);
        String query = keys.areNamedAlike()
                ? "from l %s join r using (%s)".formatted(how, keys.left())
                : "select l.*, r.* exclude (%s) from l %s join r on l.%s = r.%s"
                        .formatted(keys.right(), how, keys.left(), keys.right());
        String polars = "l.join(r, {leftOn: '%s'.split(','), rightOn: '%s'.split(','), how: '%s', coalesce: true})"
                .formatted(keys.left(), keys.right(), how);
        List<String> options = kind == Kind.INNER ? List.of() : List.of("--" + how);
        return new Workload(
                name, List.of(left, right), keys, options, query, polars, "out.csv", /* triesTypings= */ false);
    }

    static Workload sql(String name, List<Table> tables, String query) {
        return new Workload(name, tables, null, List.of(), query, null, "out.csv", /* triesTypings= */ false);
    }

    /** Adds options, separated by spaces, and says anew what the peers must do. */
    Workload with(String more, String newQuery, @Nullable String newPolars) {
        List<String> all =
                Stream.concat(options.stream(), Stream.of(more.split(" "))).toList();
        return new Workload(name, tables, keys, all, newQuery, newPolars, outputName, triesTypings);
    }

    Workload withPolars(@Nullable String newPolars) {
        return new Workload(name, tables, keys, options, query, newPolars, outputName, triesTypings);
    }

    Workload to(String extension) {
        return new Workload(name, tables, keys, options, query, polars, "out." + extension, triesTypings);
    }

    Workload tryingTypings() {
        return new Workload(name, tables, keys, options, query, polars, outputName, /* triesTypings= */ true);
    }

    /** Whether the order of the rows is part of the answer. The sort must then leave no ties. */
    boolean isSorted() {
        return options.contains("--sort");
    }

    /** Whether tools may differ in their rows. Each right one has the same number in {@code meant} and {@code contact}. */
    boolean isApproximate() {
        return options.contains("--fuzzy");
    }

    Keys requireKeys() {
        if (keys == null) {
            throw new IllegalStateException(name + " is not a join by key");
        }
        return keys;
    }

    Table left() {
        return tables.get(0);
    }

    Table right() {
        return tables.get(1);
    }
}
