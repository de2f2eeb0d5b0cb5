/** Checks, verdicts, overlays and measures. */
@NullMarked
package org.gridwright.sokoban.analysis;

import org.jspecify.annotations.NullMarked;
