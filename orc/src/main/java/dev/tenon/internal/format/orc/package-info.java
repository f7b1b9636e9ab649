/** ORC, through orc-core. */
@NullMarked
package dev.tenon.internal.format.orc;

import org.jspecify.annotations.NullMarked;
