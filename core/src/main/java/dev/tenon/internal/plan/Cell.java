package dev.tenon.internal.plan;

import java.io.Serializable;
import java.util.List;

/**
 * One slot or one run of text that is made from a pair of rows.
 *
 * @param choices the first that is not null is taken
 * @param fallback for when there is no choice to take
 * @param isIndicator whether it says which sides the row has, in place of any choice
 */
public record Cell(List<Pick> choices, Constant fallback, boolean isIndicator) implements Serializable {}
