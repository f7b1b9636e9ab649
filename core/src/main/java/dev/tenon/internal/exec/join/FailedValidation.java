package dev.tenon.internal.exec.join;

import dev.tenon.CheckFailedException;
import dev.tenon.TenonException;
import dev.tenon.internal.data.key.CompositeKey;
import dev.tenon.internal.data.row.Place;
import dev.tenon.internal.data.row.RowFailure;
import dev.tenon.internal.exec.pair.InputRow;
import dev.tenon.internal.plan.expression.Side;
import dev.tenon.internal.words.Words;
import org.jspecify.annotations.Nullable;

/** Two rows share a key, or a partner, that {@code --validate} wants only one to have. */
final class FailedValidation extends RowFailure {
    private static final long serialVersionUID = 1;

    private final @Nullable InputRow sharedPartner;
    private final InputRow first;
    private final InputRow second;

    private FailedValidation(String message, @Nullable InputRow sharedPartner, RepeatFinder.Repeat repeat) {
        super(message);
        this.sharedPartner = sharedPartner;
        this.first = repeat.first();
        this.second = repeat.second();
    }

    static FailedValidation ofKey(RepeatFinder.Repeat repeat) {
        return new FailedValidation(
                "the key " + Words.quoted(CompositeKey.text(repeat.key())) + " repeats", null, repeat);
    }

    static FailedValidation ofLooseKey(Side side, RepeatFinder.Repeat repeat) {
        return new FailedValidation(side == Side.LEFT ? "two rows choose one partner" : "a key repeats", null, repeat);
    }

    /** The key starts with the row that the two are both paired with. */
    static FailedValidation ofPairs(RepeatFinder.Repeat repeat) {
        return new FailedValidation("has more than one partner", InputRow.at(repeat.key(), 0), repeat);
    }

    @Override
    public TenonException locate(Place.Locator locator) {
        Place one = first.locate(locator);
        Place other = second.locate(locator);
        String subject = sharedPartner == null ? "" : inWords(sharedPartner.locate(locator)) + " ";
        String where = one.equals(other)
                ? ", because an earlier step paired " + inWords(one) + " with several rows"
                : " in " + inWords(one) + " and "
                        + (one.file().equals(other.file()) ? other.position() : inWords(other));
        return new CheckFailedException("--validate", "--validate failed: " + subject + getMessage() + where, null);
    }

    private static String inWords(Place place) {
        return place.file() + ", " + place.position();
    }
}
