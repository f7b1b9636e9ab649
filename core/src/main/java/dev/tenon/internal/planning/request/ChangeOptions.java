package dev.tenon.internal.planning.request;

import dev.tenon.internal.data.key.Tolerance;
import dev.tenon.internal.format.option.Options;
import java.util.List;

/** What a diff or an update is asked, beyond what a join is. */
public final class ChangeOptions extends Options {
    /** The name of the side output that logs an update. */
    public static final String LOG = "changes";

    public enum Task {
        JOIN,
        DIFF,
        UPDATE
    }

    public Task task = Task.JOIN;
    public List<String> ignored = List.of();

    public List<Request.Given<Tolerance>> tolerances = List.of();
    public boolean byCell;
    public boolean requiresSame;

    public boolean inserts;
    public boolean writesBlanks;

    public ChangeOptions copy() {
        return (ChangeOptions) shallowCopy();
    }
}
