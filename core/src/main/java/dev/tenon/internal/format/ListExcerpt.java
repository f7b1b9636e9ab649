package dev.tenon.internal.format;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** A list that has kept only some of its elements, at their old indexes. Asking for another is an error. */
public final class ListExcerpt<T> extends AbstractList<T> implements Serializable {
    private static final long serialVersionUID = 1;

    private final ArrayList<T> kept;
    private final int from;
    private final int size;

    public ListExcerpt(List<T> all, int from, int to) {
        this.size = all.size();
        this.from = from;
        this.kept = new ArrayList<>(all.subList(from, Math.min(to, size)));
    }

    @Override
    public T get(int index) {
        return kept.get(index - from);
    }

    @Override
    public int size() {
        return size;
    }
}
