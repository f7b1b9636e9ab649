package dev.tenon.internal.plan;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.plan.expression.Expression;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule of {@code --fuzzy}: the right text that is most like the left one, if that is clear enough.
 *
 * @param minScore in hundredths
 * @param line a left row's line, for the review; null if none is written
 */
public record Similarity(int minScore, @Nullable Expression line) implements LooseKey.Rule {
    public static final DataType SCORE = DataType.decimal(3, 2);

    /** The name of the side output of {@code --review}. */
    public static final String REVIEW = "review";

    public static List<Column> reviewColumns() {
        return List.of(
                new Column("line", DataType.of(DataType.Base.INT)),
                new Column("key", DataType.TEXT),
                new Column("candidate", DataType.TEXT),
                new Column("score", SCORE),
                new Column("taken", DataType.of(DataType.Base.BOOLEAN)));
    }

    /** The lowest score that is not below {@code least}. */
    public static int hundredthsFrom(double least) {
        return BigDecimal.valueOf(least)
                .movePointRight(2)
                .setScale(0, RoundingMode.CEILING)
                .intValue();
    }

    public static String spell(int hundredths) {
        return BigDecimal.valueOf(hundredths, 2).toPlainString();
    }

    @Override
    public String describe(String left, String right) {
        return "the " + right + " most like " + left + ", from a score of " + spell(minScore);
    }
}
