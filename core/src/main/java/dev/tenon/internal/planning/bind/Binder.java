package dev.tenon.internal.planning.bind;

import dev.tenon.internal.format.header.Wanted;
import dev.tenon.internal.plan.Source;
import dev.tenon.internal.planning.request.Request;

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
    }
}
