/** Excel workbooks, in and out. */
@NullMarked
package dev.tenon.internal.formats.xlsx;

import org.jspecify.annotations.NullMarked;
