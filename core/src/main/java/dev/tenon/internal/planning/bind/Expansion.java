package dev.tenon.internal.planning.bind;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.plan.Branch;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes any number of rows of each row of a join, in place of one. The join's columns then give only names and types.
 *
 * @param sides the columns of each side output that it writes
 * @param ledger what its counts and samples mean
 * @param packing null if the rows travel as columns
 */
public record Expansion(
        Branch root,
        Map<String, List<Column>> sides,
        Ledger ledger,
        @Nullable Packing packing) {}
