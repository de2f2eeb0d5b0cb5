package org.gridwright.model.io;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gridwright.model.Refusal;
import org.gridwright.model.text.CharsetDetection;
import org.gridwright.model.text.TextEncoding;
import org.jspecify.annotations.Nullable;

/** The input of a pack reader: the bytes of a file or of pasted text. Not thread-safe. */
public final class Source {
  /** The maximum input size. */
  public static final int MAX_BYTES = 256 << 20;

  private static final int PREFIX_BYTES = 16_384;

  private final String name;
  private final Optional<Path> path;
  private final byte[] bytes;
  private final Optional<Charset> explicitCharset;
  private @Nullable Charset resolvedCharset;
  private @Nullable List<String> lines;
  private TextEncoding.@Nullable DecodedText decodedText;
  private long modifiedMillis;

  public Source(String name, Optional<Path> path, byte[] bytes) {
    this(name, path, bytes, Optional.empty());
  }

  /** If {@code explicitCharset} is empty, the charset is detected from {@code bytes}. */
  public Source(String name, Optional<Path> path, byte[] bytes, Optional<Charset> explicitCharset) {
    checkSize(name, bytes.length);
    this.name = name;
    this.path = path;
    this.bytes = bytes;
    this.explicitCharset = explicitCharset;
  }

  /** Reads {@code file}. If {@code charset} is empty, the charset is detected. */
  public static Source of(Path file, Optional<Charset> charset) {
    String name = file.toString();
    if (Files.isDirectory(file)) {
      throw new Refusal(localize("{0}: this is a directory, not a file", name));
    }
    try (InputStream input = Files.newInputStream(file)) {
      checkSize(name, Files.size(file));
      long modifiedMillis = Files.getLastModifiedTime(file).toMillis();
      // A pipe reports no size, so the read itself is bounded too.
      Source source = new Source(name, Optional.of(file), input.readNBytes(MAX_BYTES + 1), charset);
      source.modifiedMillis = modifiedMillis;
      return source;
    } catch (IOException e) {
      throw new Refusal(
          localize("{0}: cannot be read: {1}", name, AtomicFileWriter.describeFailure(e)), e);
    }
  }

  /** Creates a source for text without a file, such as clipboard content. */
  public static Source ofText(String name, String text) {
    Charset utf8 = StandardCharsets.UTF_8;
    return new Source(name, Optional.empty(), text.getBytes(utf8), Optional.of(utf8));
  }

  /** Throws a {@link Refusal} if {@code size} exceeds {@link #MAX_BYTES}. */
  public static void checkSize(String name, long size) {
    if (size > MAX_BYTES) {
      throw new Refusal(
          localize("{0}: a pack's file can be at most {1} MB", name, MAX_BYTES >> 20));
    }
  }

  public String getName() {
    return name;
  }

  /** Returns the file's path, for readers that load sibling files. */
  public Optional<Path> getPath() {
    return path;
  }

  /** Returns the lowercase extension without the dot, or the empty string if there is none. */
  public String getExtension() {
    return extractExtension(name);
  }

  public static String extractExtension(String fileName) {
    int dotIndex = fileName.lastIndexOf('.');
    return dotIndex < 0 ? "" : fileName.substring(dotIndex + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns the backing array, which callers must not modify. */
  public byte[] getBytes() {
    return bytes;
  }

  /** Returns the charset that the user requested, or the known charset of pasted text. */
  public Optional<Charset> getExplicitCharset() {
    return explicitCharset;
  }

  /** Returns the charset that {@link #getText} and {@link #getLines} decode with. */
  public Charset getCharset() {
    Charset cached = resolvedCharset;
    if (cached == null) {
      cached = findKnownCharset().orElseGet(() -> CharsetDetection.detectCharset(bytes));
      resolvedCharset = cached;
    }
    return cached;
  }

  private Optional<Charset> findKnownCharset() {
    return explicitCharset.or(() -> CharsetDetection.findDeclaredCharset(bytes));
  }

  /** Returns a message for the user if the charset is a guess other than Unicode. */
  Optional<String> findCharsetNotice() {
    return findKnownCharset().isPresent() || getEncoding().isUnicode()
        ? Optional.empty()
        : Optional.of(
            localize(
                "Read as {1}, a guess; --encoding selects another: {0}",
                path.map(file -> String.valueOf(file.getFileName())).orElse(name),
                getCharset().name()));
  }

  /** Returns the charset, byte order mark and line separator that a save preserves. */
  public TextEncoding getEncoding() {
    return decodeBytes().encoding();
  }

  /** Returns the state of the file when it was read. */
  public FileFingerprint getFingerprint() {
    return FileFingerprint.of(bytes, modifiedMillis);
  }

  /** Returns the decoded content without a byte order mark. */
  public String getText() {
    return decodeBytes().text();
  }

  private TextEncoding.DecodedText decodeBytes() {
    TextEncoding.DecodedText cached = decodedText;
    if (cached == null) {
      cached = TextEncoding.decodeBytes(bytes, getCharset());
      decodedText = cached;
    }
    return cached;
  }

  /**
   * Returns the beginning of the text without leading whitespace, long enough to detect XML and
   * JSON.
   */
  public String getTextPrefix() {
    return new String(bytes, 0, Math.min(bytes.length, PREFIX_BYTES), getCharset())
        .replace("\uFEFF", "")
        .stripLeading();
  }

  /** Returns the lines without line terminators. */
  public List<String> getLines() {
    List<String> cached = lines;
    if (cached == null) {
      cached = new LazyLineList(getText(), this);
      lines = cached;
    }
    return cached;
  }

  /**
   * Creates an error that names this source, the one-based {@code lineNumber} and {@code reason}.
   */
  public Refusal refusal(int lineNumber, String reason) {
    return new Refusal(name + ":" + lineNumber + ": " + reason.replaceAll("\\R+", " "));
  }
}
