package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.internal.data.key.Encoding;
import dev.tenon.internal.data.key.KeptBlanks;
import dev.tenon.internal.data.key.KeyRule;
import dev.tenon.internal.plan.expression.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the sides of a comparison are encoded.
 *
 * @param rule the one that was given, or that the types amount to
 * @param encodings one for each branch of each side, in order
 */
record Scheme(Match rule, List<Compared> sides, List<Encoding> encodings) {
    /** One rule for words on every branch. */
    static Scheme ofWords(Match rule, List<Compared> sides) {
        return new Scheme(rule, sides, Collections.nCopies(branchesOf(sides).size(), new KeyRule(rule)));
    }

    static List<Compared.Branch> branchesOf(List<Compared> sides) {
        List<Compared.Branch> branches = new ArrayList<>();
        for (Compared side : sides) {
            branches.addAll(side.branches());
        }
        return branches;
    }

    /** @param blanks what a blank value becomes; null for null */
    Expression encode(int side, KeptBlanks.@Nullable Mark blanks) {
        int first = side == 0 ? 0 : sides.get(0).branches().size();
        return sides.get(side).encode(encodings.subList(first, encodings.size()), blanks);
    }
}
