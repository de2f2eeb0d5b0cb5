package org.gridwright.formats.ldtk;

import java.util.regex.Pattern;

/** LDtk's conventions for identifiers and for the text of fields. */
final class LdtkText {
  private static final int MAX_IDENTIFIER_LENGTH = 40;
  private static final Pattern SEPARATORS = Pattern.compile("[^A-Za-z0-9]+");
  private static final Pattern ESCAPE_SEQUENCE = Pattern.compile("\\\\([\\\\n])");

  private LdtkText() {}

  /** Escapes backslashes and line breaks, as LDtk does in addition to JSON's escaping. */
  static String escapeText(String text) {
    return text.replace("\\", "\\\\").replace("\n", "\\n");
  }

  static String unescapeText(String text) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE_SEQUENCE
            .matcher(text)
            .replaceAll(match -> match.group(1).equals("n") ? "\n" : "\\\\");
  }

  /** Converts {@code text} to ASCII letters, digits and underscores, without a leading digit. */
  static String toIdentifier(String text) {
    String name = SEPARATORS.matcher(text).replaceAll("_");
    name = name.substring(0, Math.min(MAX_IDENTIFIER_LENGTH, name.length()));
    name = name.endsWith("_") ? name.substring(0, name.length() - 1) : name;
    return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "_" + name : name;
  }

  /** Returns the capitalized identifier that entities and levels have. */
  static String toTypeName(String text) {
    String name = toIdentifier(text);
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}
