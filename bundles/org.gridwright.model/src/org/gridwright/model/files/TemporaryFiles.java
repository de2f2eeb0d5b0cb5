package org.gridwright.model.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the temporary files of a write, and deletes those that a killed process left behind. */
public final class TemporaryFiles {
  private static final Pattern NAME_PATTERN =
      Pattern.compile("\\.gridwright-(\\d{1,18})-\\p{XDigit}{1,16}\\.tmp");

  private TemporaryFiles() {}

  /** Returns an unused path in the directory of {@code file}. */
  public static Path createSiblingPath(Path file) {
    return file.resolveSibling(
        ".gridwright-"
            + ProcessHandle.current().pid()
            + "-"
            + Long.toHexString(ThreadLocalRandom.current().nextLong())
            + ".tmp");
  }

  /** Deletes the temporary files in the directory of {@code file} whose process has terminated. */
  public static void deleteAbandonedFiles(Path file) {
    try (DirectoryStream<Path> siblings =
        Files.newDirectoryStream(file.toAbsolutePath().resolveSibling("."), ".gridwright-*.tmp")) {
      for (Path sibling : siblings) {
        if (isAbandoned(sibling)) {
          Files.deleteIfExists(sibling);
        }
      }
    } catch (IOException | DirectoryIteratorException _) {
      // The cleanup is optional. The write itself reports an inaccessible directory.
    }
  }

  private static boolean isAbandoned(Path file) {
    Matcher name = NAME_PATTERN.matcher(String.valueOf(file.getFileName()));
    return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
  }
}
