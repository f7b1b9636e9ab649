package dev.tenon;

/**
 * How far a running join has come.
 *
 * @param phase what it is doing, such as {@code reading orders}
 * @param doneBytes how much of this phase is done
 * @param totalBytes the size of this phase, or -1 if it is not known
 */
public record Progress(String phase, long doneBytes, long totalBytes) {}
