package dev.tenon.internal.planning.bind;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.UsageException;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.Similarity;
import dev.tenon.internal.planning.request.MatchOptions;
import dev.tenon.internal.planning.request.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of {@code --on}, of each {@code --else}, and the one that is loose.
 *
 * @param sets those of {@code --on} first, which may be none
 */
record KeySets(List<List<KeySpec>> sets, @Nullable KeySpec loose, MatchOptions options) {
    static KeySets parse(Request request, Operand.Reader reader) {
        MatchOptions options = request.matching;
        List<List<KeySpec>> sets = new ArrayList<>();
        sets.add(KeySpec.parseAll(request.keys, "--on", reader));
        for (List<String> fallback : options.fallbacks) {
            sets.add(KeySpec.parseAll(fallback, "--else", reader));
        }
        if (options.loose.isEmpty()) {
            return new KeySets(sets, null, options);
        }
        MatchOptions.Loose given = options.loose.get(0);
        List<KeySpec> specs = KeySpec.parseAll(List.of(given.key()), given.how().option(), reader);
        if (specs.size() != 1) {
            throw new UsageException(given.how().option() + " takes one key. Give those that must be equal with --on");
        }
        KeySpec loose = spelledOut(specs.get(0), sets);
        if (sets.get(0).isEmpty()) {
            sets.set(0, List.of(loose));
        }
        return new KeySets(sets, loose, options);
    }

    /** One name stands for the key that has it on one of its sides. */
    private static KeySpec spelledOut(KeySpec loose, List<List<KeySpec>> sets) {
        KeySpec found = loose;
        for (List<KeySpec> set : sets) {
            for (KeySpec key : set) {
                if (key.text().equals(loose.text())) {
                    return loose;
                }
                found = loose.second() == null && key.hasSide(loose.first()) ? key : found;
            }
        }
        return found;
    }

    static void refuseMisuse(Request request) {
        MatchOptions options = request.matching;
        if (options.loose.size() > 1) {
            throw new UsageException("a join takes one loose key, and this has "
                    + options.loose.get(0).how().option() + " and "
                    + options.loose.get(1).how().option());
        }
        if (options.within != null && options.loose.isEmpty()) {
            throw new UsageException("--within limits --asof or --nearest. Add one of them");
        }
        if (options.within != null && options.isFuzzy()) {
            throw new UsageException("--within limits --asof or --nearest. For --fuzzy, use --min-score");
        }
        if (!options.isFuzzy() && (options.minScore != null || request.sideOutputs.containsKey(Similarity.REVIEW))) {
            throw new UsageException(
                    (options.minScore != null ? "--min-score" : "--review") + " goes with --fuzzy KEY");
        }
        if (!options.fallbacks.isEmpty() && request.tables.size() > 2) {
            throw new UsageException("--else takes two tables");
        }
        if (!options.fallbacks.isEmpty() && request.keys.isEmpty() && options.loose.isEmpty()) {
            throw new UsageException("--else gives the keys to try after those of --on. Add --on");
        }
        if (options.oneToOne && request.multiple != Multiple.ALL) {
            throw new UsageException("--one-to-one and --multiple both choose among a key's rows. Give one of them");
        }
        if (request.kind == JoinKind.CROSS
                && (options.oneToOne || !options.loose.isEmpty() || !options.fallbacks.isEmpty())) {
            throw new UsageException("--cross pairs every row with every row, so it takes no way of choosing partners");
        }
    }

    /** Tells each table how the keys refer to it. */
    void noteIn(List<Wanted> tables) {
        for (List<KeySpec> set : sets) {
            for (KeySpec key : set) {
                key.noteIn(tables);
            }
        }
        if (loose != null) {
            loose.noteIn(tables);
        }
    }
}
