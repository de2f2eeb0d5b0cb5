package org.gridwright.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the boards in the code fences of a Markdown text. A heading is the next board's title. */
final class MarkdownScanner {
  private static final Pattern FENCE = Pattern.compile("\\s*+(?:`{3,}+|~{3,4}+)[\\w +-]*+");
  private static final Pattern HEADING = Pattern.compile("(#{1,6}+) ++(.*?)(?: #++)?");

  private MarkdownScanner() {}

  /** Returns {@code boards} as indented code blocks if each follows a heading, otherwise none. */
  static List<SymbolBoard> findIndentedBlocks(List<SymbolBoard> boards) {
    List<SymbolBoard> blocks = new ArrayList<>();
    for (SymbolBoard board : boards) {
      Optional<Matcher> heading =
          board.textAbove().reversed().stream()
              .map(HEADING::matcher)
              .filter(Matcher::matches)
              .findFirst();
      if (heading.isEmpty() || board.layout() != SymbolBoard.Layout.INDENTED) {
        return List.of();
      }
      blocks.add(
          SymbolBoard.of(board.lineNumber(), board.rows(), SymbolBoard.Layout.STRUCTURED)
              .withText(List.of(), heading.get().group(2)));
    }
    return blocks;
  }

  /**
   * Returns the boards, and the text around them, that {@code scanContent} finds between fences.
   */
  static SymbolText scanFences(
      List<String> lines, SymbolAlphabet alphabet, Function<List<String>, SymbolText> scanContent) {
    List<SymbolBoard> boards = new ArrayList<>();
    List<String> pendingText = new ArrayList<>();
    String title = "";
    int contentStart = -1;
    for (int i = 0; i <= lines.size(); i++) {
      String line = i < lines.size() ? lines.get(i) : "```";
      boolean isFence = FENCE.matcher(line).matches();
      if (isFence && contentStart < 0) {
        contentStart = i + 1;
      } else if (isFence) {
        SymbolText content = scanContent.apply(lines.subList(contentStart, i));
        for (SymbolBoard board : content.boards()) {
          pendingText.addAll(board.textAbove());
          boards.add(
              new SymbolBoard(
                  contentStart + board.lineNumber(),
                  board.rows(),
                  SymbolBoard.Layout.STRUCTURED,
                  List.copyOf(pendingText),
                  board.title().isEmpty() ? title : board.title(),
                  board.headerNumbers(),
                  board.numbersByKey()));
          title = "";
          pendingText.clear();
        }
        if (!content.boards().isEmpty()) {
          pendingText.addAll(content.trailingText());
        }
        contentStart = -1;
      } else if (contentStart < 0 && line.startsWith("#")) {
        Matcher heading = HEADING.matcher(line.strip());
        if (heading.matches()) {
          title = heading.group(2);
          if (heading.group(1).length() == 1 && boards.isEmpty() && pendingText.isEmpty()) {
            pendingText.addAll(List.of("Collection: " + title, ""));
          }
        }
      }
    }
    return SymbolText.of(alphabet, boards, pendingText, Map.of());
  }
}
