/** What values are: the types of columns, and how each is printed and parsed. */
@NullMarked
package dev.tenon.internal.data.type;

import org.jspecify.annotations.NullMarked;
