package dev.tenon.internal.planning.request;

import dev.tenon.Cardinality;
import dev.tenon.JoinKind;
import dev.tenon.JoinResult;
import dev.tenon.Match;
import dev.tenon.Multiple;
import dev.tenon.internal.format.option.Options;
import dev.tenon.internal.format.option.ReadOptions;
import dev.tenon.internal.format.option.WriteOptions;
import dev.tenon.internal.plan.Counting;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A whole join as the user said it. Columns and tables are still names. */
public final class Request extends Options {
    /** An option's value for one table or column, or for all of them if the subject is null. */
    public record Given<T>(@Nullable String subject, T value) {}

    /** A file that is made from the result. */
    public record SummaryFile(String path, Function<JoinResult, String> content) {}

    public List<ReadOptions> tables = List.of();
    /** Null for a join that is given by keys and a kind. */
    public @Nullable String query;

    public List<String> keys = List.of();
    public JoinKind kind = JoinKind.INNER;
    public List<Given<Match>> matches = List.of();
    public boolean nullsEqual;
    public Multiple multiple = Multiple.ALL;
    public MatchOptions matching = new MatchOptions();
    public ChangeOptions changes = new ChangeOptions();
    public List<String> selection = List.of();
    public List<String> conditions = List.of();
    public List<String> sorting = List.of();
    public List<Given<String>> types = List.of();
    public boolean autoTypes;
    public @Nullable String fill;
    public boolean indicator;
    public boolean ordered = true;
    public boolean strict;

    public WriteOptions output = new WriteOptions();
    public @Nullable String rejectsPath;
    public List<Given<WriteOptions>> unmatched = List.of();
    /** The further tables that are wanted, by the names of their side outputs. */
    public Map<String, WriteOptions> sideOutputs = Map.of();

    public List<SummaryFile> summaryFiles = List.of();
    public Counting counting = Counting.HINTS;

    public @Nullable Cardinality cardinality;
    public List<Given<BigDecimal>> requiredPercents = List.of();
    public long failAboveRows = Long.MAX_VALUE;

    public Resources resources = new Resources();

    public Request copy() {
        Request copy = (Request) shallowCopy();
        copy.resources = resources.copy();
        copy.matching = matching.copy();
        copy.changes = changes.copy();
        return copy;
    }
}
