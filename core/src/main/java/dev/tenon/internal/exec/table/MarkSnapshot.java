package dev.tenon.internal.exec.table;

import dev.tenon.internal.data.row.Block;
import java.io.Serializable;
import java.util.Arrays;

/** The match marks of a table, to be merged into another copy that was loaded from the same blocks. */
public final class MarkSnapshot implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] marks;

    /** Takes a row of the other copy, and its mark in this one. */
    public interface Receiver {
        void accept(long address, int mark);
    }

    public MarkSnapshot(HashTable table) {
        Block all = new Block();
        for (Page page : table.pages()) {
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                all.append((byte) Link.mark(page.bytes, link));
            }
        }
        this.marks = Arrays.copyOf(all.bytes(), all.length());
    }

    public void forEachMarked(HashTable copy, Receiver receiver) {
        int row = 0;
        for (int index = 0; index < copy.pages().size(); index++) {
            Page page = copy.pages().get(index);
            for (int link = 0; link < page.rowsEnd(); link = page.after(link)) {
                int mark = marks[row++];
                if (mark != Link.UNMATCHED) {
                    receiver.accept(HashTable.address(index, link), mark);
                }
            }
        }
        if (row != marks.length) {
            throw new IllegalStateException("the marks are of another table");
        }
    }
}
