/** The text pack syntax that all games share: titles, boards, notes and solutions. */
@NullMarked
package org.gridwright.formats.text;

import org.jspecify.annotations.NullMarked;
