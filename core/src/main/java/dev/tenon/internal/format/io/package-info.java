/** File systems, pipes and compression, and outputs that appear whole or not at all. */
@NullMarked
package dev.tenon.internal.format.io;

import org.jspecify.annotations.NullMarked;
