package dev.tenon.internal.sql.bind;

import dev.tenon.JoinKind;
import dev.tenon.internal.sql.syntax.Node;
import java.util.List;

/**
 * How a table joins those before it.
 *
 * @param on what a pair must pass to be a match
 * @param own what the table's rows must pass before they are joined
 */
record Joined(JoinKind kind, boolean isAsOf, boolean afterComma, List<Node> on, List<Node> own) {}
