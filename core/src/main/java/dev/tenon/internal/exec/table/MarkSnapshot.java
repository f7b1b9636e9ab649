package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Block;
import java.io.Serializable;
import java.util.Arrays;

/** The match marks of a table, to be merged into another copy that was loaded from the same blocks. */
public final class MarkSnapshot implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] marks;
    private final HotCounts hotCounts;

    public MarkSnapshot(HashTable table, HotCounts hotCounts) {
        Block all = new Block();
        for (Page page : table.pages()) {
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                all.append((byte) Link.mark(page.bytes, link));
            }
        }
        this.marks = Arrays.copyOf(all.bytes(), all.length());
        this.hotCounts = hotCounts;
    }

    /** Marks the rows of the other copy. */
    public interface Receiver {
        void markRow(long address);

        /** So many left rows have matched every row of a chain. */
        void markChain(long head, int leftRows);

        HotCounts hotCounts();
    }

    /** A row is matched if it is in either copy. */
    public void addTo(HashTable table, Receiver receiver) {
        int row = 0;
        for (int index = 0; index < table.pages().size(); index++) {
            Page page = table.pages().get(index);
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                int mark = marks[row++];
                if (mark == Link.MATCHED) {
                    receiver.markRow(HashTable.address(index, link));
                } else if (mark != Link.UNMATCHED) {
                    receiver.markChain(HashTable.address(index, link), mark);
                }
            }
        }
        if (row != marks.length) {
            throw new IllegalStateException("the marks are of another table");
        }
        receiver.hotCounts().add(hotCounts);
    }
}
