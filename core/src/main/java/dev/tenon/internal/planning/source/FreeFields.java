package dev.tenon.internal.planning.source;

import dev.tenon.internal.format.header.Names;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Hands out the fields of a file by name, each once and those of one name in order. */
final class FreeFields {
    private final Map<String, Queue<Integer>> byName = new HashMap<>();
    private final Map<String, Queue<Integer>> byLooseName = new HashMap<>();
    private final BitSet taken = new BitSet();

    FreeFields(List<String> names) {
        for (int field = 0; field < names.size(); field++) {
            byName.computeIfAbsent(names.get(field), name -> new ArrayDeque<>(1))
                    .add(field);
            byLooseName
                    .computeIfAbsent(Names.loose(names.get(field)), name -> new ArrayDeque<>(1))
                    .add(field);
        }
    }

    /** As {@link Names#find} would choose it, or -1. */
    int take(String name, boolean loosely) {
        Queue<Integer> fields =
                loosely && !byName.containsKey(name) ? byLooseName.get(Names.loose(name)) : byName.get(name);
        while (fields != null && !fields.isEmpty()) {
            int field = fields.remove();
            if (!taken.get(field)) {
                taken.set(field);
                return field;
            }
        }
        return -1;
    }

    /** The first from {@code start} on that nobody took. It may be past the last. */
    int next(int start) {
        return taken.nextClearBit(start);
    }
}
