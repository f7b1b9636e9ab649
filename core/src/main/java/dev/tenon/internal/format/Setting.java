package dev.tenon.internal.format;

import java.io.Serializable;

/**
 * One fact about how a file is read.
 *
 * @param given whether the user said so, as opposed to it being found or the default
 * @param notable whether the summary, which is short, should mention it
 */
public record Setting(String name, String value, boolean given, boolean notable) implements Serializable {}
