package dev.tenon.internal.format.option;

import java.io.Serializable;

/** The widths of the rows to keep, in a file that mixes kinds of record. Both ends are included. */
public record FieldCount(int least, int most) implements Serializable {
    public boolean keeps(int fields) {
        return fields >= least && fields <= most;
    }
}
