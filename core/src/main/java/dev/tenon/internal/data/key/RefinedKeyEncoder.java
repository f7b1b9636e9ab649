package dev.tenon.internal.data.key;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.words.Words;

/** A rule that starts from the text rule's spelling, so that blanks and invisible characters never matter to it. */
abstract class RefinedKeyEncoder implements KeyEncoder {
    private static final int LONGEST_NULL_CHARACTERS = 40;

    private final TextKeyEncoder text = new TextKeyEncoder();
    private final Block normal = new Block();

    @Override
    public final boolean append(Value value, Block out) {
        if (normalize(value).length() == 0) {
            return false;
        }
        refine(normal.bytes(), normal.length(), value, out);
        return true;
    }

    /** The text rule's spelling, which is empty for a blank value. It holds until the next call. */
    final Block normalize(Value value) {
        normal.clear();
        text.append(value, normal);
        return normal;
    }

    /** What to do about a word that stands in place of a value. */
    static String remedyForWord(Value value) {
        String text = value.text();
        return value.kind() == Kind.QUOTED || text.length() > LONGEST_NULL_CHARACTERS
                ? "Set such rows aside with --rejects"
                : "If it means no value, add --null " + Words.printable(Words.shellWord(text));
    }

    /** Appends the canonical spelling of the first {@code length} bytes, which came from {@code original}. */
    abstract void refine(byte[] bytes, int length, Value original, Block out);
}
