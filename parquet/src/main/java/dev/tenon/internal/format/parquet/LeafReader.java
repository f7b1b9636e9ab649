package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.row.BadRowException;
import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.Kind;
import dev.tenon.internal.data.row.Value;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.io.IOException;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * Moves through one column chunk a batch of entries at a time. A batch is decoded only when it is asked for, and a page
 * is read only when one of its batches is.
 */
final class LeafReader {
    final Field.Leaf leaf;
    final ValueType type;
    /** Filled only if the leaf is nested, or the batch has nulls. */
    final int[] definitions;

    final int[] repetitions;
    /** For each entry, which of the values it has, or {@link StoredValues#NULL}. */
    final int[] numbers;

    private final PageSource source;
    private final Pages pages;
    private final boolean nested;
    private final StoredValues batchValues;
    private final RunDecoder indices = new RunDecoder();
    private StoredValues dictionary;
    private Pages.@Nullable Page unreadDictionary;
    private Pages.@Nullable Page unreadPage;
    private Encoding encoding = Encoding.PLAIN;
    private @Nullable PageValues encodedValues;
    private boolean valuesStarted;
    private long chunkRemaining;
    private int pageRemaining;
    private int pageBatchLimit;
    private int batchEntries;
    /** The page's entries up to the end of the batch that have not been decoded. */
    private int undecoded;

    LeafReader(PageSource source, Field.Leaf leaf, Chunks.Chunk chunk, FileCalendars calendars) {
        this.source = source;
        this.leaf = leaf;
        type = ValueTypes.of(leaf.element()).countedBy(calendars);
        pages = new Pages(source, leaf, chunk);
        nested = leaf.path().size() > 1;
        numbers = new int[source.batchEntries()];
        definitions = new int[numbers.length];
        repetitions = new int[nested ? numbers.length : 0];
        batchValues = new StoredValues(type);
        dictionary = new StoredValues(type);
        chunkRemaining = chunk.entries();
    }

    boolean hasMore() {
        return chunkRemaining > 0;
    }

    /** Leaves the batch, and returns how many entries the next may have: at least one. */
    int nextBatchLimit() throws IOException {
        while (pageRemaining == 0) {
            nextPage();
        }
        return Math.min(pageRemaining, pageBatchLimit);
    }

    void startBatch(int entries) {
        pageRemaining -= entries;
        chunkRemaining -= entries;
        undecoded += entries;
        batchEntries = entries;
    }

    void skip(long entries) throws IOException {
        for (long rest = entries; rest > 0; rest -= batchEntries) {
            nextBatchLimit();
            startBatch((int) Math.min(rest, pageRemaining));
        }
    }

    /** Decodes as long a batch as can be, and returns how many entries it has. */
    int decodeNextBatch() throws IOException {
        startBatch(nextBatchLimit());
        decode();
        return batchEntries;
    }

    private void nextPage() throws IOException {
        Unreadable.unless(hasMore());
        Pages.Page page = pages.next();
        if (page.isDictionary()) {
            unreadDictionary = page;
            return;
        }
        Unreadable.unless(page.entries() >= 0 && page.entries() <= chunkRemaining);
        unreadPage = page;
        encoding = page.encoding();
        pageRemaining = page.entries();
        undecoded = 0;
        valuesStarted = false;
        long valueBytes = usesDictionary() ? checked().longest() : page.sizeBytes() / Math.max(1, page.entries());
        pageBatchLimit = (int) Math.min(numbers.length, 1 + source.batchBytes() / Math.max(1, valueBytes));
    }

    boolean usesDictionary() {
        return encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
    }

    /**
     * The values that the batch draws on, as far as it takes to know whether one is bad or long. Where the type rules
     * both out, they may be those of an earlier batch, or none.
     */
    StoredValues checked() throws IOException {
        boolean mustLook = type.mayHaveFaults() || type.width == ValueType.VARIABLE;
        return !mustLook ? dictionary : usesDictionary() ? dictionary() : decode();
    }

    private StoredValues dictionary() throws IOException {
        if (unreadDictionary != null) {
            PageBody body = pages.loadDictionary(unreadDictionary);
            int entries = unreadDictionary.entries();
            Unreadable.unless(entries >= 0 && entries <= Math.max(2, body.remaining()));
            dictionary = new StoredValues(type);
            if (leaf.element().getType() == Type.BOOLEAN) {
                dictionary.copy(PageValues.of(Encoding.PLAIN, entries, body, Type.BOOLEAN, type.width), entries);
            } else {
                dictionary.takePlain(body, entries);
            }
            unreadDictionary = null;
        }
        return dictionary;
    }

    /** Fills the levels and numbers of the batch, unless it has, and returns the values that they refer to. */
    StoredValues decode() throws IOException {
        StoredValues values = usesDictionary() ? dictionary() : batchValues;
        if (undecoded == 0) {
            return values;
        }
        if (unreadPage != null) {
            pages.load(unreadPage);
            unreadPage = null;
        }
        while (undecoded > batchEntries) {
            int passed = Math.min(undecoded - batchEntries, pageBatchLimit);
            skipValues(readLevels(passed));
            undecoded -= passed;
        }
        int present = readLevels(batchEntries);
        readValues(present);
        // Spreads the values out from the back, until no null is left before them.
        for (int entry = batchEntries - 1; entry >= present; entry--) {
            numbers[entry] = definitions[entry] == leaf.maxDefinition() ? numbers[--present] : StoredValues.NULL;
        }
        undecoded = 0;
        return values;
    }

    /** Returns how many of the entries have a value. */
    private int readLevels(int count) {
        int maxDefinition = leaf.maxDefinition();
        if (nested) {
            pages.repetitions.read(repetitions, count, leaf.maxRepetition());
        } else if (pages.definitions.skipRun(maxDefinition, count)) {
            return count;
        }
        pages.definitions.read(definitions, count, maxDefinition);
        int present = 0;
        for (int entry = 0; entry < count; entry++) {
            present += (maxDefinition - 1 - definitions[entry]) >>> 31;
        }
        return present;
    }

    private void skipValues(int count) throws IOException {
        if (count > 0 && usesDictionary()) {
            startValues();
            indices.skip(count);
        } else {
            readValues(count);
        }
    }

    private void readValues(int count) throws IOException {
        if (count == 0) {
            return;
        }
        startValues();
        if (usesDictionary()) {
            indices.read(numbers, count, dictionary.count() - 1);
            return;
        }
        if (encodedValues == null) {
            batchValues.takePlain(pages.body, count);
        } else {
            batchValues.copy(encodedValues, count);
        }
        System.arraycopy(source.counting(), 0, numbers, 0, count);
    }

    /** Waits for a page's first value, since a page of nulls may lack even its encoding's header. */
    private void startValues() throws IOException {
        if (valuesStarted) {
            return;
        }
        valuesStarted = true;
        PageBody body = pages.body;
        Type physical = leaf.element().getType();
        if (usesDictionary()) {
            int length = body.remaining();
            int start = body.take(length);
            Unreadable.unless(length > 0);
            indices.start(body.bytes(), start + 1, length - 1, body.bytes()[start]);
        } else if (encoding == Encoding.PLAIN && physical != Type.BOOLEAN) {
            encodedValues = null;
        } else {
            encodedValues = PageValues.of(encoding, pages.loadedEntries(), body, physical, type.width);
        }
    }

    /** Points at the text of a decoded entry, which it may make in {@code scratch}, or throws {@link BadRowException}. */
    void read(int entry, Block scratch, Value into) {
        StoredValues values = usesDictionary() ? dictionary : batchValues;
        int number = numbers[entry];
        if (number == StoredValues.NULL) {
            into.setEmpty(Kind.NULL);
        } else {
            requireSound(values, number);
            type.read(values.bytes(), values.from(number), values.length(number), scratch, into);
        }
    }

    void requireSound(StoredValues values, int number) {
        String fault = values.hasFaults() ? values.faultOf(number) : null;
        if (fault != null) {
            throw new BadRowException("in column " + Words.printable(leaf.path().get(0)) + ", " + fault);
        }
    }
}
