package dev.tenon.internal.planning.bind;

import dev.tenon.internal.data.row.Fields;
import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.request.Request;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resolves a request. */
public interface Binder {
    BoundJoin bind(Request request, TableNames names, Opener opener);

    /** Looks at the files of the request's tables. */
    interface Opener {
        /**
         * Describes a table of the request.
         *
         * @param wanted how the request refers to the table's columns, which finds its header
         */
        Source open(int table, Wanted wanted);

        /** Must be called before any table is opened, for a table that will be scanned more than once. */
        void willReadAgain(int table);

        /** Says that binding will end in an error, for which a glance at each table is enough. */
        void expectNoRun();

        /** A sentence that offers the likeliest key of some open tables, or null. They cannot be read after it. */
        @Nullable
        String adviseOnKey(List<BoundJoin.Table> tables);

        /**
         * Shows the first rows of an open table, and leaves them to be read again.
         *
         * @param taker gets a field for each column and then one with the file's name, and says whether it wants more
         * @return whether those were all of its rows
         */
        boolean sample(Source source, BitSet wantedColumns, Predicate<Fields> taker);
    }
}
