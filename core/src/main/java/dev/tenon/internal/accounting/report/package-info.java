/** What tasks count and sample. Everything here is bounded, serializable, and can be merged. */
@NullMarked
package dev.tenon.internal.accounting.report;

import org.jspecify.annotations.NullMarked;
