package dev.tenon.internal.join;

import dev.tenon.JoinKind;
import dev.tenon.Multiple;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.row.KeyHasher;
import org.jspecify.annotations.Nullable;

/**
 * What a hash join does with the rows that it finds.
 *
 * @param countsKeys whether it tells the tally of repeated keys
 * @param countsEveryKey whether it counts the left rows of keys that the right has only once, too
 * @param ordered whether a join that spills restores the order of its output
 * @param writesLines whether the output is text, which has no ids to be merged by
 */
record JoinRules(
        JoinKind kind,
        Multiple multiple,
        @Nullable Condition condition,
        KeyHasher hasher,
        boolean countsKeys,
        boolean countsEveryKey,
        boolean ordered,
        boolean writesLines) {}
