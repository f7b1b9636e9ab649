package dev.tenon.internal.planning.bind;

import dev.tenon.internal.format.io.Plugins;
import java.util.List;
import java.util.ServiceLoader;

/** The binder for SQL, which is found by {@link ServiceLoader}. */
public interface QueryBinder extends Binder {
    static QueryBinder load() {
        return Plugins.load(QueryBinder.class, "SQL", "tenon-sql");
    }

    /** The paths that a query gives in FROM, each once. Each must be that of a table of the request. */
    List<String> pathsIn(String query);
}
