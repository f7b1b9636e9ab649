package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Block;
import dev.tenon.internal.data.row.KeyHasher;
import dev.tenon.internal.data.row.Row;
import java.util.ArrayList;
import java.util.List;

/** One worker's pages of a table that is being loaded. */
public final class PageCollector {
    private final KeyHasher hasher;
    private final List<Page> pages = new ArrayList<>();
    private final Page.Scratch scratch = new Page.Scratch();

    public PageCollector(KeyHasher hasher) {
        this.hasher = hasher;
    }

    /** Copies a block of the given piece of the input. */
    public void add(Block block, long piece) {
        byte[] bytes = block.bytes();
        if (block.length() + block.rows() * Link.BYTES <= 1 << Page.OFFSET_BITS) {
            pages.add(new Page(bytes, 0, block.length(), block.rows(), piece, hasher, scratch));
            return;
        }
        for (int from = 0, to = 0; from < block.length(); from = to) {
            int rows = 0;
            for (; to < block.length() && to - from + rows * Link.BYTES < 1 << Page.OFFSET_BITS; rows++) {
                to += Row.length(bytes, to);
            }
            pages.add(new Page(bytes, from, to, rows, piece, hasher, scratch));
        }
    }

    /** In the order in which they were added. The caller may empty the list. */
    public List<Page> pages() {
        return pages;
    }
}
