package org.gridwright.model.io;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridwright.model.Budget;
import org.gridwright.model.Refusal;
import org.gridwright.model.Settings;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.text.TextEncoding;

/** Reads and writes pack files. Every failure is a {@link Refusal} that names the file. */
public final class PackFiles {
  private PackFiles() {}

  /** Reads {@code file} in {@code charset}, or in the detected charset if that is empty. */
  public static OpenedPack openPack(
      GameCatalog catalog, Path file, Optional<Charset> charset, Budget budget) {
    return readPack(catalog, Source.of(file, charset), budget);
  }

  /** Reads {@code source} with the reader of the highest confidence. */
  public static OpenedPack readPack(GameCatalog catalog, Source source, Budget budget) {
    return FormatDetector.readPack(catalog.getReaders(), source, budget)
        .orElseThrow(() -> createUnknownFormatRefusal(source));
  }

  /** Reads {@code source} with {@code reader}. */
  public static OpenedPack readPack(PackReader reader, Source source, Budget budget) {
    try {
      PackReader.Result result = reader.readForEditing(source, budget);
      Map<Path, FileFingerprint> files = new HashMap<>();
      Stream.concat(Stream.of(source), result.companions().stream())
          .forEach(file ->
              file.getPath()
                  .ifPresent(path -> files.put(SourceInfo.toKey(path), file.getFingerprint())));
      Optional<TextEncoding> encoding = reader.getCharset(source).map(_ -> source.getEncoding());
      return new OpenedPack(
          result.pack(),
          reader,
          new SourceInfo(reader.id(), encoding, files, result.pack(), result.updater()),
          encoding.flatMap(_ -> source.findCharsetNotice()));
    } catch (Refusal refusal) {
      throw refusal.getReason().startsWith(source.getName() + ":")
          ? refusal
          : new Refusal(source.getName() + ": " + refusal.getReason(), refusal);
    }
  }

  private static Refusal createUnknownFormatRefusal(Source source) {
    return source.refusal(
        1,
        source.getText().isBlank()
            ? localize("No levels were found: it is empty")
            : localize("No levels were found: it is in none of the formats that Gridwright reads"));
  }

  /** Returns the first writer for {@code game} that supports the extension of {@code file}. */
  public static Optional<PackWriter> findWriter(GameCatalog catalog, Game game, Path file) {
    String extension = Source.extractExtension(String.valueOf(file.getFileName()));
    return catalog.getWriters(game).stream()
        .filter(writer -> writer.getExtensions().contains(extension))
        .findFirst();
  }

  /**
   * Exports either all of a format's files or none, and returns their paths. Numbered files that
   * only the previous export to {@code target} needed are deleted.
   *
   * @param confirmOverwrite called with the files that already exist, if there are any
   * @throws CancellationException if {@code confirmOverwrite} returns false or {@code budget} is
   *     exhausted
   */
  public static List<Path> writePack(
      Pack pack,
      PackWriter writer,
      Settings settings,
      Path target,
      Predicate<List<Path>> confirmOverwrite,
      Budget budget) {
    FileTransaction transaction = new FileTransaction(target);
    try (transaction) {
      writer.checkTessellations(pack);
      writer.write(pack, settings, transaction, budget);
      long maxFileSize = transaction.prepareCommit();
      if (writer instanceof PackReader) {
        Source.checkSize(target.toString(), maxFileSize);
      }
      budget.stopIfSpent();
      List<Path> writtenFiles = transaction.getPaths();
      List<Path> surplusFiles = ExportManifest.updateManifest(target, transaction);
      List<Path> existingFiles =
          Stream.concat(writtenFiles.stream().filter(Files::exists), surplusFiles.stream())
              .toList();
      if (!existingFiles.isEmpty() && !confirmOverwrite.test(existingFiles)) {
        throw new CancellationException();
      }
      transaction.commit();
      return writtenFiles;
    } catch (IOException e) {
      throw AtomicFileWriter.createWriteRefusal(transaction.getCurrentFile(), e);
    } catch (UncheckedIOException e) {
      throw AtomicFileWriter.createWriteRefusal(
          transaction.getCurrentFile(), Objects.requireNonNull(e.getCause()));
    }
  }
}
