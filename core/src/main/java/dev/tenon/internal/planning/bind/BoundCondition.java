package dev.tenon.internal.planning.bind;

import dev.tenon.Match;
import dev.tenon.internal.plan.Condition;
import dev.tenon.internal.plan.Pick;

/** A condition on columns, before it is known which slots will hold them. */
public interface BoundCondition {
    Condition layOut(Operands operands);

    /** The condition in a few words, for {@code --explain}. */
    String describe();

    /** Has the rows carry what a condition needs, and says where it will be. */
    interface Operands {
        /** The value as it was read. */
        Pick value(Term term);

        /**
         * The value's canonical bytes under a match rule, or null if it is blank. A value that the rule cannot read is
         * an error when its table is scanned.
         */
        Pick canonical(Term term, Match match);
    }
}
