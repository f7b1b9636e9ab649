package dev.tenon.internal.distributed.driver;

import dev.tenon.Engine;
import dev.tenon.JoinResult;
import dev.tenon.Strategy;
import dev.tenon.internal.words.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What was chosen for each job and why, for the summary and {@code --stats}. */
final class Choices {
    private final Map<Strategy, Set<String>> reasons = new LinkedHashMap<>();
    private long shuffleBytes;
    /** Of the largest shuffle. */
    private List<Long> reducerBytes = List.of();

    private boolean filtered;
    private long hotKeys;
    private long sortReducers;

    void addMapSide(String reason) {
        add(Strategy.MAP_SIDE, reason);
    }

    void addReduceSide(String reason, Refinements refinements, List<Long> received) {
        add(Strategy.REDUCE_SIDE, reason + refinements.inWords());
        addShuffle(received);
        filtered |= refinements.filter() != null;
        hotKeys += refinements.hotKeys().size();
    }

    void addSort(List<Long> received) {
        addShuffle(received);
        sortReducers = received.size();
    }

    private void addShuffle(List<Long> received) {
        shuffleBytes += sum(received);
        reducerBytes = sum(received) >= sum(reducerBytes) ? List.copyOf(received) : reducerBytes;
    }

    private void add(Strategy strategy, String reason) {
        reasons.computeIfAbsent(strategy, unused -> new LinkedHashSet<>()).add(reason);
    }

    private static long sum(List<Long> values) {
        return values.stream().mapToLong(Long::longValue).sum();
    }

    JoinResult.Execution execution(Engine engine, long spilledBytes, Jobs jobs, long wrongGuesses) {
        Strategy main = reasons.containsKey(Strategy.REDUCE_SIDE) ? Strategy.REDUCE_SIDE : Strategy.MAP_SIDE;
        String reason = String.join("; ", reasons.getOrDefault(main, Set.of()));
        if (reasons.size() > 1) {
            reason += "; other steps ran map-side, as "
                    + String.join("; ", reasons.getOrDefault(Strategy.MAP_SIDE, Set.of()));
        }
        if (sortReducers > 0) {
            reason += "; then sorted by " + Words.count(sortReducers, "reducer");
        }
        Map<String, Object> details = new LinkedHashMap<>();
        details.put("jobs", (long) jobs.submitted());
        details.put("mappers", jobs.mappers());
        details.put("reducers", (long) reducerBytes.size());
        details.put("shuffle_bytes", shuffleBytes);
        details.put("reducer_input_bytes", reducerBytes);
        details.put("key_filter", filtered);
        details.put("hot_keys", hotKeys);
        details.put("sort_reducers", sortReducers);
        details.put("wrong_split_guesses", wrongGuesses);
        return new JoinResult.Execution(
                engine, Words.option(main), reason, spilledBytes, Collections.unmodifiableMap(details));
    }
}
