/** Reads the text of a query, and refuses whatever a join cannot do. */
@NullMarked
package dev.tenon.internal.sql.syntax;

import org.jspecify.annotations.NullMarked;
