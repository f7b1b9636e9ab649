package dev.tenon.bench;

import java.util.List;

/** The ways in which a query engine can read text. Where several are tried, the engine is timed with its fastest. */
enum Typing {
    ALL_TEXT("CSV as text"),
    INTEGER_KEYS("integer keys, other columns text"),
    INFERRED("inferred types");

    final String label;

    Typing(String label) {
        this.label = label;
    }

    static List<Typing> worthTrying(Workload workload) {
        if (!workload.triesTypings()) {
            boolean needsIntegers = !workload.right().integerKeys().isEmpty();
            return List.of(needsIntegers ? INTEGER_KEYS : ALL_TEXT);
        }
        if (workload.left().integerKeys().isEmpty()) {
            return List.of(ALL_TEXT, INFERRED);
        }
        // A range compared as text would give other rows.
        return workload.query().contains(" between ") ? List.of(INTEGER_KEYS, INFERRED) : List.of(values());
    }
}
