package dev.tenon.internal.exec.expand;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;

/** The counts and samples of an {@link dev.tenon.internal.plan.Operator.Expand}, by name. Any thread may add to it. */
public final class Findings implements Serializable {
    private static final long serialVersionUID = 1;

    private final HashMap<String, Long> counts = new HashMap<>();
    private final HashMap<String, RowSample> samples = new HashMap<>();

    synchronized void add(String name, long count) {
        if (count > 0) {
            counts.put(name, count(name) + count);
        }
    }

    synchronized void add(String name, RowSample sample) {
        RowSample own = samples.putIfAbsent(name, sample);
        if (own != null) {
            own.addAll(sample);
        }
    }

    /** Takes those of a task that has ended. */
    public void add(Findings other) {
        other.counts.forEach(this::add);
        other.samples.forEach(this::add);
    }

    public synchronized long count(String name) {
        return counts.getOrDefault(name, 0L);
    }

    /** In the order of their ranks. A null is empty, and a long value is cut short. */
    public synchronized List<List<String>> sample(String name) {
        RowSample sample = samples.get(name);
        return sample == null ? List.of() : sample.rows();
    }
}
