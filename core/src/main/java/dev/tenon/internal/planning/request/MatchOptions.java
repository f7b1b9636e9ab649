package dev.tenon.internal.planning.request;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.format.option.Options;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How partners are chosen, beyond by equal keys, as the user said it. */
public final class MatchOptions extends Options {
    /** The options that loosen a key. */
    public enum Loosening {
        ASOF,
        NEAREST,
        FUZZY;

        public String option() {
            return "--" + Words.option(this);
        }
    }

    public record Loose(Loosening how, String key) {}

    public List<Loose> loose = List.of();
    public @Nullable Tolerance within;
    public boolean oneToOne;

    /** In hundredths. */
    public @Nullable Integer minScore;

    /** Each is one set of keys. */
    public List<List<String>> fallbacks = List.of();

    public void loosen(Loosening how, String key) {
        List<Loose> all = new ArrayList<>(loose);
        all.add(new Loose(how, key));
        loose = List.copyOf(all);
    }

    public boolean isFuzzy() {
        return !loose.isEmpty() && loose.get(0).how == Loosening.FUZZY;
    }

    public MatchOptions copy() {
        return (MatchOptions) shallowCopy();
    }
}
