package dev.tenon.internal.format.option;

/** Fields that a builder copies and then changes. They are never changed once shared, so the copy may be shallow. */
public abstract class Options implements Cloneable {
    protected final Object shallowCopy() {
        try {
            return clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
