/** Reads zip files, and workbooks as zip files, within limits on what they unpack to. */
@NullMarked
package dev.tenon.internal.format.zip;

import org.jspecify.annotations.NullMarked;
