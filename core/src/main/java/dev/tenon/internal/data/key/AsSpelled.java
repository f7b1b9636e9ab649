package dev.tenon.internal.data.key;

/** Cells that are compared exactly. */
public enum AsSpelled implements Encoding {
    /** An empty string differs from null. */
    WITH_EMPTY,
    EMPTY_AS_NULL;

    @Override
    public KeyEncoder newEncoder() {
        boolean keepsEmpty = this == WITH_EMPTY;
        return (value, out) -> {
            value.appendTo(out);
            return keepsEmpty || value.length() > 0;
        };
    }

    @Override
    public boolean mayFail() {
        return false;
    }
}
