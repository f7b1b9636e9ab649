package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.text.NullSpellings;
import dev.tenon.internal.words.Words;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one column chunk into text, a batch of entries at a time. An entry's span says where its text is, and a
 * dictionary is spelled only once.
 */
final class LeafReader implements Closeable {
    /** The span of an entry with no value. */
    static final long NULL = -1;

    /** The span of a value that its type does not allow. */
    private static final long FAULTY = -2;

    /** Enough that starting a batch costs little, and few enough that all columns' batches stay in the cache. */
    private static final int BATCH_ENTRIES = 512;

    private static final int BATCH_BYTES = 16 << 10;

    final Field.Leaf leaf;
    final ValueType type;
    final long[] spans = new long[BATCH_ENTRIES];
    /** Filled only if the leaf is nested, or the batch has nulls. */
    final int[] definitions = new int[BATCH_ENTRIES];

    final int[] repetitions;

    private final Pages pages;
    private final boolean nested;
    private final @Nullable NullSpellings nulls;
    private final Value plain = new Value();
    private final Block spelled = new Block();
    private final RunDecoder indexDecoder = new RunDecoder();
    private final int[] indices = new int[BATCH_ENTRIES];
    private Block dictionary = new Block(0);
    private long[] dictionarySpans = new long[0];

    private long chunkRemaining;
    private int pageRemaining;
    private int batchLimit;
    private Pages.Page page = new Pages.Page(/* isDictionary= */ false, Encoding.PLAIN, 0);
    private boolean valuesStarted;
    private @Nullable PageValues values;
    private byte[] text = new byte[0];
    private String fault = "";

    LeafReader(Pages.Source source, Field.Leaf leaf, ParquetContent.Chunk chunk, List<String> nullTexts)
            throws IOException {
        this.leaf = leaf;
        type = ValueTypes.of(leaf.element());
        pages = new Pages(source, leaf, chunk);
        nested = leaf.path().size() > 1;
        nulls = nested || nullTexts.isEmpty() ? null : new NullSpellings(nullTexts);
        repetitions = new int[nested ? BATCH_ENTRIES : 0];
        chunkRemaining = chunk.entries();
    }

    boolean hasMore() {
        return chunkRemaining > 0;
    }

    /** Points at the value of an entry of the batch, or throws {@link BadRowException}. */
    void read(int entry, Value into) {
        long span = spans[entry];
        if (span >= 0) {
            into.set(type.kind, text, (int) (span >>> Integer.SIZE), (int) span);
        } else if (span == NULL) {
            into.setEmpty(Kind.NULL);
        } else {
            throw new BadRowException("in column " + Words.printable(leaf.path().get(0)) + ", " + fault);
        }
    }

    /** Decodes the next batch, and returns how many entries it has: at least one. */
    int nextBatch() throws IOException {
        while (pageRemaining == 0) {
            nextPage();
        }
        int count = Math.min(pageRemaining, batchLimit);
        pageRemaining -= count;
        chunkRemaining -= count;
        int maxDefinition = leaf.maxDefinition();
        int present = count;
        if (nested) {
            pages.repetitions.read(repetitions, count);
        }
        if (nested || !pages.definitions.skipRun(maxDefinition, count)) {
            pages.definitions.read(definitions, count);
            for (int entry = 0; entry < count; entry++) {
                Unreadable.unless(definitions[entry] <= maxDefinition);
                present -= definitions[entry] == maxDefinition ? 0 : 1;
            }
        }
        if (present > 0) {
            readValues(present);
        }
        // Spreads the values out from the back, until no null is left before them.
        for (int entry = count - 1; entry >= present; entry--) {
            spans[entry] = definitions[entry] == maxDefinition ? spans[--present] : NULL;
        }
        return count;
    }

    private void nextPage() throws IOException {
        Unreadable.unless(hasMore());
        page = pages.next();
        int bodyBytes = pages.body.remaining();
        if (page.isDictionary()) {
            Unreadable.unless(page.entries() <= Math.max(2, bodyBytes));
            dictionary = new Block(bodyBytes);
            dictionarySpans = new long[page.entries()];
            spell(newValues(), dictionarySpans, page.entries(), dictionary);
            return;
        }
        Unreadable.unless(page.entries() >= 0 && page.entries() <= chunkRemaining);
        pageRemaining = page.entries();
        batchLimit = (int) Math.min(BATCH_ENTRIES, 1 + (long) BATCH_BYTES * page.entries() / Math.max(1, bodyBytes));
        valuesStarted = false;
    }

    private PageValues newValues() throws IOException {
        return PageValues.of(page, pages.body, leaf.element().getType(), type.width);
    }

    /** Waits for a page's first value, since a page of nulls may lack even its encoding's header. */
    private void startValues() throws IOException {
        valuesStarted = true;
        if (page.encoding() == Encoding.RLE_DICTIONARY || page.encoding() == Encoding.PLAIN_DICTIONARY) {
            int length = pages.body.remaining();
            int start = pages.body.take(length);
            Unreadable.unless(length > 0);
            indexDecoder.start(
                    pages.body.bytes(), start + 1, length - 1, pages.body.bytes()[start]);
            values = null;
        } else {
            values = newValues();
        }
    }

    private void readValues(int count) throws IOException {
        if (!valuesStarted) {
            startValues();
        }
        if (values != null) {
            spelled.clear();
            spell(values, spans, count, spelled);
            text = spelled.bytes();
            return;
        }
        indexDecoder.read(indices, count);
        for (int index = 0; index < count; index++) {
            spans[index] = dictionarySpans[indices[index]];
        }
        text = dictionary.bytes();
    }

    private void spell(PageValues source, long[] into, int count, Block out) throws IOException {
        for (int index = 0; index < count; index++) {
            source.next(plain);
            int start = out.length();
            try {
                type.spell(plain.bytes(), plain.from(), plain.length(), out);
                boolean isNull = nulls != null && nulls.kindOf(out.bytes(), start, out.length()) == Kind.NULL;
                into[index] = isNull ? NULL : (long) start << Integer.SIZE | (out.length() - start);
            } catch (BadRowException e) {
                fault = e.reason();
                into[index] = FAULTY;
            }
        }
    }

    @Override
    public void close() {
        pages.close();
    }
}
