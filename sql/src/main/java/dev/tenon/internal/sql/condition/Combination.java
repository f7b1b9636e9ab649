package dev.tenon.internal.sql.condition;

import dev.tenon.internal.plan.Condition;
import java.util.List;

/** AND or OR. */
public record Combination(boolean needsAll, List<Condition> parts) implements Condition {
    @Override
    public Evaluator newEvaluator() {
        Evaluator[] tests = new Evaluator[parts.size()];
        for (int part = 0; part < tests.length; part++) {
            tests[part] = parts.get(part).newEvaluator();
        }
        return (left, right) -> {
            for (Evaluator test : tests) {
                if (test.passes(left, right) != needsAll) {
                    return !needsAll;
                }
            }
            return needsAll;
        };
    }
}
