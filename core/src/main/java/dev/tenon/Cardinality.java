package dev.tenon;

/** The side or sides of a join on which no key may repeat. */
public enum Cardinality {
    /** Neither side repeats a key. */
    ONE_TO_ONE,
    /** The left side repeats no key. */
    ONE_TO_MANY,
    /** The right side repeats no key. */
    MANY_TO_ONE
}
