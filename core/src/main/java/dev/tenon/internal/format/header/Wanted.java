package dev.tenon.internal.format.header;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a command refers to one table's columns. That decides whether the table has a header, and finds it. */
public final class Wanted {
    /** Each entry lists the spellings of one key, of which the header must hold one. */
    private final List<Set<String>> keys = new ArrayList<>();

    private final Set<String> possibleKeys = new HashSet<>();
    private final Set<String> possibleNames = new HashSet<>();
    private final List<Set<String>> names = new ArrayList<>();
    private int highestPosition;
    private final @Nullable Function<Predicate<String>, Wanted> byNames;

    public Wanted() {
        byNames = null;
    }

    /**
     * For a command whose text may be names or expressions, as {@code a-b} may. It says nothing until {@link #given}.
     *
     * @param byNames is told which names the table seems to have
     */
    public Wanted(Function<Predicate<String>, Wanted> byNames) {
        this.byNames = byNames;
    }

    /** What is wanted of a file whose first rows hold this text. It is asked for only if a name is in doubt. */
    public Wanted given(Supplier<String> top) {
        return byNames == null ? this : byNames.apply(new TopText(top));
    }

    /** A key column that this table must have, under any one of these names. */
    public void addKey(List<String> spellings) {
        keys.add(loose(spellings));
        addName(spellings);
    }

    /** A key column that some table has, perhaps this one. */
    public void addPossibleKey(String name) {
        possibleKeys.add(Names.loose(name));
        addPossibleName(name);
    }

    /** Another column that this table must have, under any one of these names. */
    public void addName(List<String> spellings) {
        names.add(loose(spellings));
    }

    /** Another column that some table has, perhaps this one. */
    public void addPossibleName(String name) {
        possibleNames.add(Names.loose(name));
    }

    public void addPosition(int position) {
        highestPosition = Math.max(highestPosition, position);
    }

    /** The same without names that come from elsewhere, as those of partition folders do. */
    public Wanted without(List<String> otherNames) {
        Function<Predicate<String>, Wanted> deferred = byNames;
        if (deferred != null) {
            return otherNames.isEmpty()
                    ? this
                    : new Wanted(hasName -> deferred.apply(hasName).without(otherNames));
        }
        Set<String> dropped = loose(otherNames);
        Wanted rest = new Wanted();
        rest.keys.addAll(keys);
        rest.keys.removeIf(spellings -> !Collections.disjoint(spellings, dropped));
        rest.names.addAll(names);
        rest.names.removeIf(spellings -> !Collections.disjoint(spellings, dropped));
        rest.possibleKeys.addAll(possibleKeys);
        rest.possibleKeys.removeAll(dropped);
        rest.possibleNames.addAll(possibleNames);
        rest.possibleNames.removeAll(dropped);
        rest.highestPosition = highestPosition;
        return rest;
    }

    public boolean mustHoldKeys() {
        return !keys.isEmpty();
    }

    public boolean hasNamedKeys() {
        return !keys.isEmpty() || !possibleKeys.isEmpty();
    }

    /** Whether a row could be the header, because it holds the keys. */
    public boolean isHeldBy(List<String> row) {
        Set<String> held = loose(row);
        for (Set<String> spellings : keys) {
            if (Collections.disjoint(spellings, held)) {
                return false;
            }
        }
        return !keys.isEmpty() || !Collections.disjoint(possibleKeys, held);
    }

    /** Whether the command refers to a table with this first row by position, and only so. */
    public boolean isByPositionAlone(List<String> firstRow) {
        return highestPosition > 0 && names.isEmpty() && Collections.disjoint(possibleNames, loose(firstRow));
    }

    private static Set<String> loose(List<String> spellings) {
        Set<String> loose = new HashSet<>();
        for (String spelling : spellings) {
            loose.add(Names.loose(spelling));
        }
        return loose;
    }
}
