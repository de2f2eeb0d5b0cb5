package org.gridwright.model.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.gridwright.model.Budget;
import org.gridwright.tests.TestPacks;
import org.junit.jupiter.api.Test;

class FormatDetectorTest {
  @Test
  void onlyASmallFileIsReadAgainForALegendHint() {
    String levels = "#######\n#@ x .#\n#  x .#\n#######\n\n".repeat(4);
    String smallReason = TestPacks.getRefusalReason(levels);
    assertTrue(smallReason.endsWith("use --from sokoban-grid with --legend"), smallReason);
    String largeReason = TestPacks.getRefusalReason(levels.repeat((1 << 20) / levels.length() + 1));
    assertTrue(smallReason.startsWith(largeReason), largeReason);
    assertFalse(largeReason.contains("--legend"), largeReason);
  }

  @Test
  void textThatFitsTwoFormatsOfOneGameIsReadOnce() {
    List<Double> progressReports = new ArrayList<>();
    PackFiles.readPack(
        TestPacks.CATALOG,
        Source.ofText("clipboard", "#####\n#@$.#\n#####\n"),
        Budget.createMonitored(() -> false, progressReports::add));
    assertEquals(List.of(0.0), progressReports);
  }
}
