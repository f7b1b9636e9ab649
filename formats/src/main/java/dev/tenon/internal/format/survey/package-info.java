/** What the JSON and xlsx packages share. */
@NullMarked
package dev.tenon.internal.format.survey;

import org.jspecify.annotations.NullMarked;
