package org.gridwright.formats.json;

import static org.gridwright.model.Localization.localize;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridwright.model.Refusal;
import org.gridwright.model.io.Source;

/** Parses a {@code Source} as JSON and reports errors with their line number. */
public final class JsonSources {
  private static final Pattern LINE_NUMBER_PATTERN = Pattern.compile("at line (\\d+)");
  private static final Pattern TYPE_MISMATCH_PATTERN =
      Pattern.compile("Expected (.*?) but was (\\w+)");

  /** Parses one value from a token stream. */
  @FunctionalInterface
  public interface Parser<T> {
    T parse(JsonReader in) throws IOException;
  }

  private JsonSources() {}

  /**
   * Returns whether {@code source} starts like a JSON object and contains a match of {@code
   * pattern}.
   */
  public static boolean isObjectMatching(Source source, Pattern pattern) {
    return source.getTextPrefix().startsWith("{") && pattern.matcher(source.getText()).find();
  }

  /**
   * Parses the entire {@code source}. Adds the file name and line number to a {@link Refusal}
   * thrown by {@code parser}.
   */
  public static <T> T parse(Source source, Parser<T> parser) {
    return parsePrefix(
        source,
        in -> {
          T value = parser.parse(in);
          if (in.peek() != JsonToken.END_DOCUMENT) {
            throw new Refusal(localize("There is more text after the end of the JSON"));
          }
          return value;
        });
  }

  /** Like {@link #parse}, but {@code parser} may stop anywhere. */
  public static <T> T parsePrefix(Source source, Parser<T> parser) {
    JsonReader in = new JsonReader(new StringReader(source.getText()));
    try {
      return parser.parse(in);
    } catch (Refusal refusal) {
      boolean hasLocation = refusal.getReason().startsWith(source.getName() + ":");
      throw hasLocation ? refusal : source.refusal(getLineNumber(in), refusal.getReason());
    } catch (EOFException _) {
      throw source.refusal(getLineNumber(in), localize("The JSON ends too early"));
    } catch (IOException _) {
      throw source.refusal(
          getLineNumber(in), localize("This is not valid JSON; check the commas and quotes"));
    } catch (IllegalStateException | NumberFormatException exception) {
      Matcher mismatch = TYPE_MISMATCH_PATTERN.matcher(String.valueOf(exception.getMessage()));
      throw source.refusal(
          getLineNumber(in),
          localize(
              "{0} should be {1}",
              in.getPath(),
              mismatch.find() ? describeToken(mismatch.group(1)) : localize("a whole number")));
    }
  }

  /** Parses the next value as a tree. Gson's unchecked syntax error becomes a checked one. */
  public static JsonElement parseTree(JsonReader in) throws IOException {
    try {
      return JsonParser.parseReader(in);
    } catch (JsonParseException exception) {
      throw new IOException(exception);
    }
  }

  private static String describeToken(String token) {
    return switch (token) {
      case "BEGIN_ARRAY" -> localize("a list");
      case "BEGIN_OBJECT" -> localize("an object");
      default -> token;
    };
  }

  /**
   * Returns the current line number of {@code in}. Gson exposes it only through {@code toString}.
   */
  public static int getLineNumber(JsonReader in) {
    Matcher matcher = LINE_NUMBER_PATTERN.matcher(in.toString());
    return matcher.find() ? Integer.parseInt(matcher.group(1)) : 1;
  }
}
