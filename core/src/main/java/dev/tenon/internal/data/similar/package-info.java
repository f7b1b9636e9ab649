/** How alike two texts are, and how to find the few that are like one among many. */
@NullMarked
package dev.tenon.internal.data.similar;

import org.jspecify.annotations.NullMarked;
