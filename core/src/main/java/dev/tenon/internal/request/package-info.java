/** What the user asked for, before any file is looked at. */
@NullMarked
package dev.tenon.internal.request;

import org.jspecify.annotations.NullMarked;
