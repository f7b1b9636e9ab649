/** The order of text that has no rule, and the spellings that it refuses to order as words. */
@NullMarked
package dev.tenon.internal.data.order;

import org.jspecify.annotations.NullMarked;
