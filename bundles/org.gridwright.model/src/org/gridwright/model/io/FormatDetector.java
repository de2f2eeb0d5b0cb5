package org.gridwright.model.io;

import static org.gridwright.model.Localization.localize;
import static org.gridwright.model.Localization.localizeName;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridwright.model.AmbiguityRefusal;
import org.gridwright.model.Budget;
import org.gridwright.model.Refusal;
import org.gridwright.model.game.Format;
import org.gridwright.model.game.Legend;

/** Selects the reader of a source by its content, and refuses a source that has two readings. */
public final class FormatDetector {

  /** A larger file is refused at once, without a second reading for a hint. */
  private static final int MAX_HINT_BYTES = 1 << 20;

  /** Breaks a tie, but is smaller than the distance between two {@link Confidence} levels. */
  private static final int EXTENSION_BONUS = 5;

  /** Used by most text formats, so it is no evidence for any of them. */
  private static final String GENERIC_EXTENSION = "txt";

  /** A reader with its confidence, including the bonus for a matching extension. */
  public record Candidate(PackReader reader, int score) {}

  private FormatDetector() {}

  /** Returns the readers with a nonzero confidence, best first, in a stable order. */
  public static List<Candidate> rankReaders(List<PackReader> readers, Source source) {
    String extension = source.getExtension();
    List<Candidate> candidates = new ArrayList<>();
    // Readers that match the extension run first, because a certain match skips the others.
    for (PackReader reader :
        readers.stream()
            .sorted(Comparator.comparing(each -> !each.getExtensions().contains(extension)))
            .toList()) {
      boolean hasBonus =
          reader.getExtensions().contains(extension) && !extension.equals(GENERIC_EXTENSION);
      if (!hasBonus
          && candidates.stream()
              .anyMatch(other -> other.score() >= Confidence.HEADER + EXTENSION_BONUS)) {
        // A header and the extension agree, so a large picture need not be decoded as text.
        break;
      }
      int confidence = reader.confidence(source);
      if (confidence >= Confidence.CERTAIN) {
        return List.of(new Candidate(reader, confidence));
      }
      if (confidence > Confidence.NONE) {
        candidates.add(new Candidate(reader, confidence + (hasBonus ? EXTENSION_BONUS : 0)));
      }
    }
    candidates.sort(Comparator.comparingInt(Candidate::score).reversed());
    return candidates;
  }

  /**
   * Returns those of {@code readers} that accept {@code legend}, configured with it. Throws a
   * {@link Refusal} if there is none.
   */
  public static List<PackReader> applyLegend(List<PackReader> readers, Legend legend) {
    List<PackReader> configuredReaders = new ArrayList<>();
    Refusal refusal = new Refusal(localize("This format has fixed symbols and accepts no legend"));
    for (PackReader reader : readers.reversed()) {
      if (reader instanceof LegendReader legendReader) {
        try {
          legend.resolveCellSymbols(legendReader.getGame());
          configuredReaders.addFirst(legendReader.withLegend(legend));
        } catch (Refusal invalidMeaning) {
          refusal = invalidMeaning;
        }
      }
    }
    if (configuredReaders.isEmpty()) {
      throw refusal;
    }
    return configuredReaders;
  }

  /**
   * Reads {@code source} with the best of {@code readers}.
   *
   * @return empty if no reader recognizes {@code source}
   * @throws AmbiguityRefusal if two games fit equally well, or if a legend would make it readable
   */
  public static Optional<OpenedPack> readPack(
      List<PackReader> readers, Source source, Budget budget) {
    List<Candidate> candidates = rankReaders(readers, source);
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    Candidate best = candidates.getFirst();
    OpenedPack opened;
    try {
      opened = PackFiles.readPack(best.reader(), source, budget);
    } catch (AmbiguityRefusal refusal) {
      throw refusal;
    } catch (Refusal refusal) {
      throw source.getBytes().length > MAX_HINT_BYTES
          ? refusal
          : addLegendHint(refusal, candidates, source, budget);
    }
    for (Candidate other : candidates.subList(1, candidates.size())) {
      if (other.score() == best.score()
          && other.score() >= Confidence.PARTIAL
          && !isSameGame(other.reader(), opened)) {
        refuseIfOtherGame(opened, other.reader(), source, budget);
      }
    }
    return Optional.of(opened);
  }

  private static boolean isSameGame(PackReader reader, OpenedPack opened) {
    return opened.pack().game().formats().stream().map(Format::id).anyMatch(reader.id()::equals);
  }

  private static void refuseIfOtherGame(
      OpenedPack opened, PackReader otherReader, Source source, Budget budget) {
    OpenedPack alternative;
    try {
      alternative = PackFiles.readPack(otherReader, source, budget);
    } catch (Refusal _) {
      return;
    }
    if (alternative.pack().game() != opened.pack().game()) {
      throw new AmbiguityRefusal(
          localize(
              "{0}: the content can be read as {1} (--from {2}) or as {3} (--from {4})",
              source.getName(),
              localizeName(opened.pack().game().getName()),
              opened.format().id(),
              localizeName(alternative.pack().game().getName()),
              otherReader.id()));
    }
  }

  /** Returns {@code refusal}, extended by a reader that can read the source with a legend. */
  private static Refusal addLegendHint(
      Refusal refusal, List<Candidate> candidates, Source source, Budget budget) {
    for (Candidate candidate : candidates.subList(1, candidates.size())) {
      if (candidate.score() >= Confidence.GENERIC
          && candidate.reader() instanceof LegendReader reader) {
        try {
          reader.listSymbols(source, budget);
        } catch (Refusal _) {
          continue;
        }
        return new AmbiguityRefusal(
            localize(
                "{0}. To name its symbols, use --from {1} with --legend",
                refusal.getReason(), reader.id()));
      }
    }
    return refusal;
  }
}
