/** Explains a join's surprises from the samples that its tasks took. */
@NullMarked
package dev.tenon.internal.accounting.hint;

import org.jspecify.annotations.NullMarked;
