/** Tests rows. Every NOT is already folded into a comparison, so unknown can be treated as false. */
@NullMarked
package dev.tenon.internal.sql.condition;

import org.jspecify.annotations.NullMarked;
