package org.gridwright.formats.tiled.syntax;

import static org.gridwright.model.Localization.localize;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.gridwright.model.Refusal;

/** Encodes and decodes the global tile ids of a layer, in row-major order, as CSV or base64. */
public final class LayerDataCodec {
  /**
   * Larger layers are compressed, because they are not edited by hand and Tiled loads them faster.
   */
  private static final int MAX_CSV_TILE_COUNT = 256 * 256;

  /** The default level takes several times as long on the repetitive ids of a large maze. */
  private static final int COMPRESSION_LEVEL = 3;

  private LayerDataCodec() {}

  public static TiledElement encodeTileIds(TiledElement layer, int[] tileIds, int width)
      throws IOException {
    if (tileIds.length <= MAX_CSV_TILE_COUNT) {
      StringBuilder csv = new StringBuilder();
      for (int i = 0; i < tileIds.length; i++) {
        csv.append(i == 0 ? "" : i % width == 0 ? ",\n" : ",").append(tileIds[i]);
      }
      return layer.setValue("encoding", "csv").setValue("data", csv.toString());
    }
    ByteBuffer bytes = ByteBuffer.allocate(4 * tileIds.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(tileIds);
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(COMPRESSION_LEVEL);
        OutputStream out = new DeflaterOutputStream(encoded, deflater)) {
      out.write(bytes.array());
    }
    return layer
        .setValue("encoding", "base64")
        .setValue("compression", "zlib")
        .setValue("data", Base64.getEncoder().encodeToString(encoded.toByteArray()));
  }

  /**
   * Returns the tile ids including their flag bits. Throws a {@link Refusal} unless there are
   * exactly {@code expectedCount}.
   */
  public static int[] decodeTileIds(TiledElement layer, int expectedCount) {
    try {
      return layer.getText("encoding").equals("base64")
          ? decodeBase64(layer, expectedCount)
          : decodeCsv(layer, expectedCount);
    } catch (IOException | IllegalArgumentException exception) {
      throw new Refusal(
          localize("The data of layer '{0}' is damaged", layer.getText("name")), exception);
    }
  }

  private static int[] decodeCsv(TiledElement layer, int expectedCount) {
    StringTokenizer tokens = new StringTokenizer(layer.getText("data"), ", \t\r\n");
    checkTileCount(layer, tokens.countTokens() == expectedCount, expectedCount);
    int[] tileIds = new int[expectedCount];
    for (int i = 0; i < expectedCount; i++) {
      tileIds[i] = Integer.parseUnsignedInt(tokens.nextToken());
    }
    return tileIds;
  }

  private static int[] decodeBase64(TiledElement layer, int expectedCount) throws IOException {
    InputStream encoded =
        new ByteArrayInputStream(Base64.getMimeDecoder().decode(layer.getText("data")));
    try (InputStream in =
        switch (layer.getText("compression")) {
          case "" -> encoded;
          case "zlib" -> new InflaterInputStream(encoded);
          case "gzip" -> new GZIPInputStream(encoded);
          default ->
              throw new Refusal(
                  localize(
                      "Layers compressed with {0} cannot be read: in Tiled's map properties, choose CSV or zlib",
                      layer.getText("compression")));
        }) {
      byte[] bytes = in.readNBytes(4 * expectedCount + 1);
      checkTileCount(layer, bytes.length == 4 * expectedCount, expectedCount);
      int[] tileIds = new int[expectedCount];
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tileIds);
      return tileIds;
    }
  }

  private static void checkTileCount(TiledElement layer, boolean countMatches, int expectedCount) {
    if (!countMatches) {
      throw new Refusal(
          localize("Layer '{0}' must have {1} tiles", layer.getText("name"), expectedCount));
    }
  }
}
