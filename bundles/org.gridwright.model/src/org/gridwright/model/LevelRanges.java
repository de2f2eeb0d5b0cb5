package org.gridwright.model;

import static org.gridwright.model.Localization.localize;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Parses lists of one-based level ranges, such as {@code 1-10,15,20-}. */
public final class LevelRanges {
  public static final String ALL = "all";

  private LevelRanges() {}

  /**
   * Returns the distinct zero-based indices in input order, for a pack of {@code levelCount}
   * levels.
   */
  public static List<Integer> parseIndices(String text, int levelCount) {
    if (text.equals(ALL)) {
      return IntStream.range(0, levelCount).boxed().toList();
    }
    Pattern rangePattern = Pattern.compile("\\s*(\\d{1,9})\\s*(?:([-–])\\s*(\\d{1,9})?\\s*)?");
    Set<Integer> indices = new LinkedHashSet<>();
    for (String part : text.split(",", -1)) {
      Matcher matcher = rangePattern.matcher(part);
      if (!matcher.matches()) {
        throw new Refusal(localize("'{0}' is not a number or range; write as in 1-10,15", part));
      }
      int first = Integer.parseInt(matcher.group(1));
      int defaultLast = matcher.group(2) == null ? first : Math.max(first, levelCount);
      int last = matcher.group(3) == null ? defaultLast : Integer.parseInt(matcher.group(3));
      if (first < 1 || last < first) {
        throw new Refusal(localize("'{0}' is empty: levels count upward from 1", part));
      }
      if (last > levelCount) {
        throw new Refusal(localize("There is no level {0}: the last is {1}", last, levelCount));
      }
      IntStream.range(first - 1, last).forEach(indices::add);
    }
    return List.copyOf(indices);
  }
}
