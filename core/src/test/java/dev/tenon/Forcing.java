package dev.tenon;

import dev.tenon.internal.flow.Sizing;
import dev.tenon.internal.planning.request.Seams;
import java.util.function.Consumer;

/** Ways to run a small join that force it down the paths of a large one. */
enum Forcing {
    NOTHING(seams -> {}),
    VALUES_NOT_RENDERED(seams -> seams.rendersEarly = false),
    TINY_CHUNKS(seams -> seams.sizing = new Sizing(3, 1 << 24, 7, 64)),
    WRONG_GUESSES(seams -> {
        seams.sizing = new Sizing(2, 1 << 24, 16, 64);
        seams.guesser = (bytes, from, to, dialect) -> from + 1;
    }),
    CONSTANT_HASH(seams -> seams.hashMask = 0),
    SPILLS(seams -> seams.sizing = new Sizing(2, 6_000, 48, 40)),
    SPILLS_OF_VALUES(seams -> {
        seams.sizing = new Sizing(3, 9_000, 100, 64);
        seams.rendersEarly = false;
    }),
    SPILLS_WITH_CONSTANT_HASH(seams -> {
        seams.sizing = new Sizing(1, 2_500, 32, 40);
        seams.hashMask = 0;
    });

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Consumer<Seams> change;

    Forcing(Consumer<Seams> change) {
        this.change = change;
    }

    Join on(Join join) {
        return withSeams(join, change);
    }

    boolean spills() {
        return name().startsWith("SPILLS");
    }

    static Join withSeams(Join join, Consumer<Seams> change) {
        Seams seams = new Seams();
        change.accept(seams);
        return join.with(request -> request.resources.seams = seams);
    }
}
