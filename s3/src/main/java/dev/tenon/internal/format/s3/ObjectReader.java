package dev.tenon.internal.format.s3;

import dev.tenon.internal.format.io.RandomInput;
import dev.tenon.internal.format.io.Requests;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads an object in ranges. The longer a run of reads has gone on without a jump, the further it fetches ahead, with
 * several requests at once. So text streams, and each column of a Parquet file is a run of its own.
 */
final class ObjectReader implements RandomInput {
    private static final int MOST_PAGES_OF_REQUEST = 64;

    private final ListedObject object;
    private final PageCache cache;
    private final int pagesOfRequest;

    /** Pages that were asked for and are not yet read. */
    private final Map<Long, Page> awaited = new HashMap<>();

    /** Those of them that hold a permit of the cache. */
    private final Set<Page> early = new HashSet<>();

    private volatile boolean isClosed;

    ObjectReader(ListedObject object, PageCache cache) {
        this.object = object;
        this.cache = cache;
        this.pagesOfRequest = Math.min(MOST_PAGES_OF_REQUEST, cache.pages / 2);
    }

    @Override
    public void readFully(long position, byte[] into, int from, int length) throws IOException {
        long end = position + length;
        if (end > object.sizeBytes()) {
            throw new EOFException();
        }
        // A large read goes in steps, so that it is not held twice.
        for (long at = position; at < end; ) {
            long first = at / Page.BYTES;
            for (Page page : pagesFor(first, Math.min((end - 1) / Page.BYTES, first + pagesOfRequest - 1))) {
                byte[] bytes = Requests.await(page.bytes);
                int offset = (int) (at - page.start());
                int count = (int) Math.min(bytes.length - offset, end - at);
                System.arraycopy(bytes, offset, into, from + (int) (at - position), count);
                at += count;
                noteRead(page);
            }
        }
    }

    private synchronized List<Page> pagesFor(long first, long last) throws IOException {
        if (isClosed) {
            throw new IOException("it was closed");
        }
        Page before = find(first);
        before = before != null ? before : find(first - 1);
        long runStart = before != null ? before.runStart : first;
        List<Page> needed = new ArrayList<>();
        List<Page> missing = new ArrayList<>();
        for (long number = first; number <= last; number++) {
            Page page = find(number);
            if (page == null) {
                page = new Page(number, runStart);
                missing.add(page);
            }
            needed.add(page);
        }
        addPagesAhead(last, runStart, missing);
        request(missing);
        return needed;
    }

    private void addPagesAhead(long last, long runStart, List<Page> missing) {
        long lastOfObject = (object.sizeBytes() - 1) / Page.BYTES;
        long reach = Math.min(cache.pages, 2 * (last - runStart));
        long end = Math.min(lastOfObject, last + reach);
        long start = end + 1;
        while (start > last + 1 && find(start - 1) == null) {
            start--;
        }
        // Until a request would be worth its cost, it is better to wait.
        long worthwhile = Math.min(lastOfObject - start + 1, Math.min(pagesOfRequest, (reach + 1) / 2));
        if (missing.isEmpty() && Math.min(end - start + 1, cache.roomAhead.availablePermits()) < worthwhile) {
            return;
        }
        for (long number = start; number <= end && cache.roomAhead.tryAcquire(); number++) {
            Page page = new Page(number, runStart);
            early.add(page);
            missing.add(page);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure goes to the pages.
    private void request(List<Page> pages) {
        pages.forEach(page -> awaited.put(page.number, page));
        for (int start = 0, end = 1; start < pages.size(); end++) {
            if (end == pages.size()
                    || end - start == pagesOfRequest
                    || pages.get(end).number != pages.get(end - 1).number + 1) {
                List<Page> range = List.copyOf(pages.subList(start, end));
                Requests.start(() -> {
                    object.fetch(range, () -> isClosed);
                    return range;
                });
                start = end;
            }
        }
    }

    private @Nullable Page find(long number) {
        Page page = awaited.get(number);
        return page != null ? page : cache.find(object, number);
    }

    private synchronized void noteRead(Page page) {
        if (awaited.remove(page.number, page)) {
            cache.keep(object, page);
        }
        if (early.remove(page)) {
            cache.roomAhead.release();
        }
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        // The head of a file is read several times, each time a little further.
        for (Page page : awaited.values()) {
            if (page.bytes.isDone() && !page.bytes.isCompletedExceptionally()) {
                cache.keep(object, page);
            }
        }
        awaited.clear();
        cache.roomAhead.release(early.size());
        early.clear();
    }
}
