package dev.tenon.internal.run.engine;

import dev.tenon.Engine;
import dev.tenon.internal.format.Surveyor;
import dev.tenon.internal.format.io.Destination;
import dev.tenon.internal.format.io.Inputs;
import dev.tenon.internal.plan.Plan;
import dev.tenon.internal.planning.request.Resources;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs plans. A cluster's engine is found by {@link ServiceLoader}, and only when it is asked for. */
public interface JoinEngine {
    Engine engine();

    /**
     * Writes every output of the job to its staging, and publishes none.
     *
     * @throws TenonException with rows located by file and line
     */
    Outcome run(Job job);

    /** Null if all that it does is in this process anyway. Nothing is started until the surveyor is used. */
    default @Nullable Surveyor surveyor(Resources resources, Inputs inputs, Destination output) {
        return null;
    }

    /** How it would run the plan and why, in a few sentences, for {@code --explain}. */
    List<String> describe(Plan plan, Resources resources, Inputs inputs);
}
