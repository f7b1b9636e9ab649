package dev.tenon.internal.format.s3;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The memory that a run's readers share: half for pages that were read lately, and half for pages asked for ahead. */
final class PageCache {
    private static final int MIN_PAGES = 8;

    private record Key(ListedObject object, long number) {}

    /** The size of each half. */
    final int pages;

    /** A permit for each page that may be fetched before it is needed. */
    final Semaphore roomAhead;

    private final Map<Key, Page> recent = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

    PageCache(long sizeBytes) {
        pages = (int) Math.max(MIN_PAGES, sizeBytes / 2 / Page.BYTES);
        roomAhead = new Semaphore(pages);
    }

    synchronized @Nullable Page find(ListedObject object, long number) {
        return recent.get(new Key(object, number));
    }

    /** Takes a page that has arrived. */
    synchronized void keep(ListedObject object, Page page) {
        recent.put(new Key(object, page.number), page);
        if (recent.size() > pages) {
            recent.remove(recent.keySet().iterator().next());
        }
    }
}
