package dev.tenon.internal.plan.expression;

/** One of a step's two inputs. */
public enum Side {
    /** The first table, or what the steps so far have made. */
    LEFT,
    /** The table that the step adds. */
    RIGHT;

    public Side other() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
