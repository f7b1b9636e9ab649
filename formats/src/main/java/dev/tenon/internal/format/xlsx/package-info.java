/** Excel workbooks, in and out. */
@NullMarked
package dev.tenon.internal.format.xlsx;

import org.jspecify.annotations.NullMarked;
