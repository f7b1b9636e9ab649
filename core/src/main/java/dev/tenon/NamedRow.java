package dev.tenon;

import dev.tenon.internal.words.Suggestions;
import dev.tenon.internal.words.Words;
import java.util.AbstractList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A row whose values can be had by their column's name, as well as by position. It is immutable. */
public final class NamedRow extends AbstractList<@Nullable String> implements RandomAccess {
    private static final int SEVERAL = -1;

    private final Map<String, Integer> positions;
    private final List<@Nullable String> values;

    NamedRow(Map<String, Integer> positions, List<@Nullable String> values) {
        this.positions = positions;
        this.values = values;
    }

    /** What all rows with these columns share. */
    static Map<String, Integer> positionsOf(List<String> columns) {
        Map<String, Integer> positions = new LinkedHashMap<>();
        for (int position = 0; position < columns.size(); position++) {
            positions.merge(columns.get(position), position, (first, second) -> SEVERAL);
        }
        return positions;
    }

    /**
     * The value in the column of exactly this name, as {@link Rows#columns} has it.
     *
     * @throws UsageException if no column has the name, or several have
     */
    public @Nullable String get(String column) {
        Integer position = positions.get(column);
        if (position == null) {
            List<String> names = List.copyOf(positions.keySet());
            throw new UsageException("the rows have no column " + Words.quoted(column) + "."
                    + Suggestions.didYouMean(column, names) + " Their columns are " + Words.list(names));
        }
        if (position == SEVERAL) {
            throw new UsageException("several columns are called " + Words.quoted(column) + ". Read them by position");
        }
        return values.get(position);
    }

    /**
     * The values by their columns' names, in order.
     *
     * @throws UsageException if several columns have one name
     */
    public Map<String, @Nullable String> toMap() {
        Map<String, @Nullable String> map = new LinkedHashMap<>();
        for (String column : positions.keySet()) {
            map.put(column, get(column));
        }
        return Collections.unmodifiableMap(map);
    }

    @Override
    public @Nullable String get(int position) {
        return values.get(position);
    }

    @Override
    public int size() {
        return values.size();
    }
}
