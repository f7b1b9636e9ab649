/** What a diff or an update found, and the likely causes. */
@NullMarked
package dev.tenon.internal.accounting.change;

import org.jspecify.annotations.NullMarked;
