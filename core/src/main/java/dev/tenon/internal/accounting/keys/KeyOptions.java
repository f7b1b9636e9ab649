package dev.tenon.internal.accounting.keys;

import static java.util.Objects.requireNonNull;

import dev.tenon.FoundKeys;
import dev.tenon.Match;
import dev.tenon.internal.planning.bind.BoundJoin;
import dev.tenon.internal.planning.bind.Catalog;
import dev.tenon.internal.planning.bind.ColumnRef;
import dev.tenon.internal.words.Advice;
import dev.tenon.internal.words.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Spells a key as the options of a join. */
final class KeyOptions {
    private final List<BoundJoin.Table> tables;
    private final Catalog catalog;

    KeyOptions(List<BoundJoin.Table> tables) {
        this.tables = tables;
        this.catalog = new Catalog(tables);
    }

    /** False if two parts need different values of one reading option. */
    static boolean agree(List<Pair> parts) {
        return settingsOf(parts) != null;
    }

    private record Setting(int table, String option) {}

    private static @Nullable Map<Setting, String> settingsOf(List<Pair> parts) {
        Map<Setting, String> settings = new LinkedHashMap<>();
        for (Pair part : parts) {
            for (int table = 0; table < 2; table++) {
                for (Map.Entry<String, String> setting : (table == 0 ? part.leftReading() : part.rightReading())
                        .settings()
                        .entrySet()) {
                    String earlier = settings.put(new Setting(table, setting.getKey()), setting.getValue());
                    if (earlier != null && !earlier.equals(setting.getValue())) {
                        return null;
                    }
                }
            }
        }
        return settings;
    }

    FoundKeys.Key spell(Candidate key) {
        String on = on(key.parts());
        StringJoiner options = new StringJoiner(" ").add("--on " + Words.shellWord(on));
        Map<String, Match> matches = new LinkedHashMap<>();
        for (Pair part : key.parts()) {
            if (needsRule(part)) {
                Match rule = part.leftReading().rule();
                matches.put(subjectOf(part), rule);
                options.add("--match "
                        + Words.shellWord((key.parts().size() == 1 ? "" : subjectOf(part) + "=") + Words.option(rule)));
            }
        }
        requireNonNull(settingsOf(key.parts())).forEach((setting, value) -> {
            if (!value.isEmpty()) {
                options.add(new Advice(tables.get(setting.table).name()).option(setting.option, value));
            }
        });
        for (int table = 0; table < 2; table++) {
            int side = table;
            // A table whose columns are given only by position is taken to have no header.
            if (tables.get(table).source().named()
                    && key.parts().stream()
                            .noneMatch(part -> hasOwnName(side, side == 0 ? part.left() : part.right()))) {
                Advice advice = new Advice(tables.get(table).name());
                long titles = tables.get(table).source().firstContent().skippedRows();
                options.add(advice.option("--header", "yes"));
                if (titles > 0 && tables.get(table).options().skipLines == 0) {
                    options.add(advice.option("--skip", "" + titles));
                }
            }
        }
        Overlap overlap = key.overlap();
        if (!matches.isEmpty()
                && (overlap.left().refusesSome() || overlap.right().refusesSome())) {
            options.add("--rejects rejects.csv");
        }
        return new FoundKeys.Key(
                on,
                Collections.unmodifiableMap(matches),
                options.toString(),
                sideOf(overlap.left()),
                sideOf(overlap.right()),
                key.doubt());
    }

    private static FoundKeys.Side sideOf(Overlap.Side side) {
        return new FoundKeys.Side(side.matchedShare(), side.uniqueness());
    }

    /** A typed number is compared by value anyway. */
    private static boolean needsRule(Pair part) {
        Match rule = part.leftReading().rule();
        boolean isTyped =
                part.left().value.type().isNumber() || part.right().value.type().isNumber();
        return rule != Match.TEXT
                && !(rule == Match.NUMBER
                        && isTyped
                        && requireNonNull(settingsOf(List.of(part))).values().stream()
                                .allMatch(String::isEmpty));
    }

    String on(List<Pair> parts) {
        StringJoiner on = new StringJoiner(",");
        for (Pair part : parts) {
            String left = nameOf(0, part.left());
            String right = nameOf(1, part.right());
            on.add(left.equals(right) ? left : left + "=" + right);
        }
        return on.toString();
    }

    private String subjectOf(Pair part) {
        String name = nameOf(0, part.left());
        boolean isClear = hasOwnName(0, part.left())
                && (name.equals(nameOf(1, part.right()))
                        || catalog.find(part.left().name, 1, 2).isEmpty());
        return isClear ? name : tables.get(0).name() + "." + name;
    }

    private boolean hasOwnName(int table, KeyColumn column) {
        return !column.name.isEmpty()
                && catalog.find(column.name, table, table + 1).size() == 1;
    }

    private String nameOf(int table, KeyColumn column) {
        if (!hasOwnName(table, column)) {
            return "" + (column.place + 1);
        }
        // Other marks could make an expression or an option of it.
        boolean isPlain = column.name.matches("[\\p{L}\\p{N}_]([\\p{L}\\p{N}_ .-]*[\\p{L}\\p{N}_])?");
        return isPlain ? ColumnRef.quote(column.name) : '"' + column.name.replace("\"", "\"\"") + '"';
    }
}
