package org.gridwright.formats.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.gridwright.formats.text.DetectionSample;
import org.gridwright.model.Budget;
import org.gridwright.model.io.Source;

/** Finds the boards of a text in any supported row syntax, independently of the game. */
final class GridTokenizer {
  /** Shared by the readers of all games, each of which rates the same source. */
  private static final Map<Source, SymbolText> SAMPLES =
      Collections.synchronizedMap(new WeakHashMap<>());

  private GridTokenizer() {}

  /** Tokenizes the {@link DetectionSample} of {@code source}. */
  static SymbolText tokenizeSample(Source source) {
    return SAMPLES.computeIfAbsent(
        source,
        _ ->
            tokenizeLines(DetectionSample.sliceLines(source.getLines()), Budget.createUnlimited()));
  }

  static SymbolText tokenizeLines(List<String> lines, Budget budget) {
    return PuzzleScriptScanner.scanSource(lines)
        .orElseGet(() -> {
          SymbolAlphabet alphabet = new SymbolAlphabet();
          SymbolText text = scanContent(lines, alphabet, budget);
          SymbolText fencedText =
              MarkdownScanner.scanFences(
                  lines, alphabet, content -> scanContent(content, alphabet, budget));
          return removeNonBoards(
              fencedText.boards().isEmpty()
                  ? selectReading(
                      text, MarkdownScanner.findIndentedBlocks(text.boards()), List.of())
                  : selectReading(text, fencedText.boards(), fencedText.trailingText()));
        });
  }

  private static SymbolText scanContent(
      List<String> lines, SymbolAlphabet alphabet, Budget budget) {
    LineScanner scanner = new LineScanner(lines, alphabet, budget);
    SymbolText text =
        SymbolText.of(alphabet, scanner.getBoards(), scanner.getTrailingText(), Map.of());
    boolean mayBeCode =
        lines.stream()
            .anyMatch(line -> "\"'`[{(".chars().anyMatch(symbol -> line.indexOf(symbol) >= 0));
    return mayBeCode
        ? selectReading(
            text, new CodeScanner(alphabet, budget).findBoards(String.join("\n", lines)), List.of())
        : text;
  }

  /** Prefers {@code enclosedBoards} unless {@code text} accounts for more boards and more cells. */
  private static SymbolText selectReading(
      SymbolText text, List<SymbolBoard> enclosedBoards, List<String> trailingText) {
    return enclosedBoards.isEmpty()
            || text.boards().size() > enclosedBoards.size()
                && countCells(text.boards()) > countCells(enclosedBoards)
        ? text
        : SymbolText.of(text.alphabet(), enclosedBoards, trailingText, Map.of());
  }

  private static long countCells(List<SymbolBoard> boards) {
    return boards.stream().mapToLong(SymbolBoard::countCells).sum();
  }

  /** Removes tables and drawings whose main symbol does not occur in the largest board. */
  private static SymbolText removeNonBoards(SymbolText text) {
    if (text.boards().size() < 2) {
      return text;
    }
    SymbolHistogram reference =
        SymbolHistogram.ofRows(
            Collections.max(text.boards(), Comparator.comparingLong(SymbolBoard::countCells))
                .rows());
    List<SymbolBoard> boards = new ArrayList<>();
    List<String> pendingText = new ArrayList<>();
    for (SymbolBoard board : text.boards()) {
      pendingText.addAll(board.textAbove());
      if (reference.getCount(SymbolHistogram.ofRows(board.rows()).findDominantCode()) > 0) {
        boards.add(board.withText(List.copyOf(pendingText), board.title()));
        pendingText.clear();
      }
    }
    pendingText.addAll(text.trailingText());
    return boards.size() == text.boards().size()
        ? text
        : SymbolText.of(text.alphabet(), boards, pendingText, Map.of());
  }
}
