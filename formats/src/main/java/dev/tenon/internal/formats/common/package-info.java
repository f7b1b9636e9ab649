/** What the JSON and xlsx packages share. */
@NullMarked
package dev.tenon.internal.formats.common;

import org.jspecify.annotations.NullMarked;
