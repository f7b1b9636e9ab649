/** The stage of {@code --fuzzy}, which gives each left row the key of the right text that is most like its own. */
@NullMarked
package dev.tenon.internal.exec.fuzzy;

import org.jspecify.annotations.NullMarked;
