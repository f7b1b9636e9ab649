/** What the user asked for, before any file is looked at. */
@NullMarked
package dev.tenon.internal.planning.request;

import org.jspecify.annotations.NullMarked;
