package dev.tenon.internal.accounting.keys;

import dev.tenon.FoundKeys;
import dev.tenon.internal.flow.Control;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Samples one table or two, and finds their likely keys. The samples propose keys and, if they are whole, measure them.
 * Larger tables are then read once, for those keys alone.
 */
public final class KeyFinder {
    /** Past this, the keys are measured on the samples alone. */
    public static final long MOST_SCANNED_BYTES = 4L << 30;

    /** Every column of one table is tried against every column of the other. */
    private static final int MOST_COLUMNS = 100;

    private static final int MOST_KEYS = 5;

    /** A key that scores less than this share of the best is not worth a look. */
    private static final double LEAST_OF_BEST = 0.4;

    /** With a single column that scores this much, no key of several is looked for. */
    private static final double CONVINCING_SCORE = 0.7;

    private final List<BoundJoin.Table> tables;
    private final TableRows source;
    private final Control control;
    private final List<RowSample> samples = new ArrayList<>();
    private final List<List<KeyColumn>> columns = new ArrayList<>();

    public KeyFinder(List<BoundJoin.Table> tables, TableRows source, Control control) {
        this.tables = tables;
        this.source = source;
        this.control = control;
        Catalog catalog = new Catalog(tables);
        for (int table = 0; table < tables.size(); table++) {
            List<ColumnId> ids = catalog.columnsOf(table);
            RowSample sample = new RowSample(
                    tables.get(table).name(),
                    table,
                    ids.stream().map(catalog::valueOf).toList(),
                    source);
            samples.add(sample);
            columns.add(ids.stream()
                    .map(id -> new KeyColumn(sample, id.column(), catalog.nameOf(id), catalog.valueOf(id)))
                    .toList());
        }
    }

    /** From the samples alone; null unless one key tells rows apart. */
    public FoundKeys.@Nullable Key likeliest() {
        List<Pair> pairs = pairs();
        List<Candidate> keys = chosen(candidates(pairs, new Judge(pairs), /* mayMissOverlap= */ false));
        return keys.isEmpty() || !keys.get(0).overlap().identifiesRows()
                ? null
                : new KeyOptions(tables).spell(keys.get(0));
    }

    /** Takes a way to say in words how a table is read. */
    public FoundKeys find(Function<Source, String> readings, int threads) {
        List<FoundKeys.SampledTable> described = new ArrayList<>();
        for (RowSample sample : samples) {
            int table = described.size();
            described.add(new FoundKeys.SampledTable(
                    sample.name,
                    readings.apply(tables.get(table).source()),
                    sample.rows(),
                    sample.read.share(),
                    sample.read.badRows(),
                    tables.size() == 1
                            ? columns.get(table).stream()
                                    .map(KeyColumn::describe)
                                    .toList()
                            : List.of()));
        }
        if (tables.size() == 1) {
            return new FoundKeys(described, List.of(), List.of(), /* scanned= */ false);
        }
        Source left = tables.get(0).source();
        Source right = tables.get(1).source();
        boolean mayScan = !samples.stream().allMatch(RowSample::isWhole)
                && left.storedBytes() + right.storedBytes() <= MOST_SCANNED_BYTES;
        List<Pair> pairs = pairs();
        Judge judge = new Judge(pairs);
        List<Candidate> candidates = candidates(pairs, judge, mayScan);
        List<Candidate> unsure = mayScan ? shortlist(candidates) : List.of();
        if (!unsure.isEmpty()) {
            candidates = new FullScan(unsure, source, threads)
                    .measure(left.estimatedBytes() <= right.estimatedBytes() ? 0 : 1);
        }
        KeyOptions options = new KeyOptions(tables);
        return new FoundKeys(
                described,
                chosen(candidates).stream().map(options::spell).toList(),
                judge.counters().stream().map(pair -> options.on(List.of(pair))).toList(),
                !unsure.isEmpty());
    }

    private List<Pair> pairs() {
        control.beginPhase("comparing the columns", -1);
        return Pair.allOf(triedColumns(0), triedColumns(1), control);
    }

    /** Of very many, those come first that are named as keys, and then those whose names the other table has. */
    private List<KeyColumn> triedColumns(int table) {
        Set<String> otherNames = columns.get(1 - table).stream()
                .map(column -> column.words.whole())
                .collect(Collectors.toSet());
        return columns.get(table).stream()
                .filter(KeyColumn::mayBeKey)
                .sorted(Comparator.comparingInt(
                        column -> column.words.isOfKey() ? 0 : otherNames.contains(column.words.whole()) ? 1 : 2))
                .limit(MOST_COLUMNS)
                .sorted(Comparator.comparingInt(column -> column.place))
                .toList();
    }

    private static List<Candidate> candidates(List<Pair> pairs, Judge judge, boolean mayMissOverlap) {
        List<Candidate> all = judge.candidates(mayMissOverlap);
        if (all.stream().noneMatch(key -> key.overlap().uniqueness() >= 1 && key.score() >= CONVINCING_SCORE)) {
            all.addAll(new Composites().among(pairs, mayMissOverlap));
        }
        return all;
    }

    /** Those that the samples show, and unless one of them convinces, those that only their names and looks suggest. */
    private static List<Candidate> shortlist(List<Candidate> candidates) {
        List<Candidate> shown = chosen(candidates);
        if (shown.stream().anyMatch(key -> key.score() >= CONVINCING_SCORE)) {
            return shown;
        }
        Stream<Candidate> suggested = candidates.stream()
                .filter(key -> !shown.contains(key) && key.overlap().identifiesRows())
                .sorted(Comparator.comparingDouble(key -> -key.likelihood()));
        return Stream.concat(shown.stream(), suggested).limit(MOST_KEYS + 3).toList();
    }

    private static List<Candidate> chosen(List<Candidate> candidates) {
        List<Candidate> keys = new ArrayList<>(candidates.stream()
                .filter(Candidate::holds)
                .sorted(Candidate.BEST_FIRST)
                .toList());
        if (keys.stream()
                .anyMatch(key -> key.doubt().isEmpty()
                        && key.overlap().identifiesRows()
                        && key.overlap().mostShare() >= 0.3)) {
            keys.removeIf(key -> !key.doubt().isEmpty());
        }
        Set<List<KeyColumn>> seen = new HashSet<>();
        return keys.stream()
                .filter(key -> key.score() >= LEAST_OF_BEST * keys.get(0).score() && seen.add(key.columns()))
                .limit(MOST_KEYS)
                .toList();
    }
}
