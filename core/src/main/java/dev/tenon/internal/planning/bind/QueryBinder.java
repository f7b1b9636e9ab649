package dev.tenon.internal.planning.bind;

import dev.tenon.internal.format.io.Plugins;
import dev.tenon.internal.format.option.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The binder for SQL, which is found by {@link ServiceLoader}. */
public interface QueryBinder extends Binder {
    static QueryBinder load() {
        return Plugins.load(QueryBinder.class, "SQL", "tenon-sql");
    }

    /** The tables that a query mentions. Each path among them must be that of a table of the request. */
    List<Mention> tablesIn(String query);

    /** One table of a query, by its name or, if {@code isPath}, by its path. */
    record Mention(String table, boolean isPath, @Nullable String alias) {
        /** The number of the table that it means, or -1. */
        public int findIn(List<ReadOptions> tables) {
            return isPath
                    ? tables.stream().map(options -> options.path).toList().indexOf(table)
                    : new TableNames(tables).find(table);
        }
    }

    /** The tables, and then one for each path that the query mentions and none of them has. */
    static List<ReadOptions> withPaths(List<ReadOptions> tables, List<Mention> mentions) {
        List<ReadOptions> all = new ArrayList<>(tables);
        for (Mention mention : mentions) {
            if (mention.isPath() && mention.findIn(all) < 0) {
                ReadOptions options = new ReadOptions();
                options.path = mention.table();
                all.add(options);
            }
        }
        return List.copyOf(all);
    }
}
