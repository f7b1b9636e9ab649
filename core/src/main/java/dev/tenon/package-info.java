/** The Java API. Start at {@link dev.tenon.Join}. Every other package is internal and may change in any release. */
@NullMarked
package dev.tenon;

import org.jspecify.annotations.NullMarked;
