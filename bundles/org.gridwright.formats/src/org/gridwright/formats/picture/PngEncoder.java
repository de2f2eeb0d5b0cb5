package org.gridwright.formats.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.gridwright.model.Budget;
import org.gridwright.model.OrderedExecutor;
import org.gridwright.render.Raster;

/**
 * Encodes a layout as an RGB PNG. Horizontal bands are rendered and compressed in parallel, so the
 * whole image is never in memory. ImageIO needs the whole image and is several times slower.
 */
final class PngEncoder {
  private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final byte[] ZLIB_HEADER = {0x78, 0x5e};

  /** The end of the header: 8 bits per sample, RGB, deflate, adaptive filtering, no interlacing. */
  private static final byte[] PIXEL_FORMAT = {8, 2, 0, 0, 0};

  private static final int BAND_PIXEL_COUNT = 1_000_000;
  private static final int COMPRESSION_LEVEL = 3;
  private static final int ADLER_MODULUS = 65_521;

  /** Deflate blocks that end on a byte boundary, and the checksum and length of their input. */
  private record Band(byte[] blocks, long checksum, int inputLength) {}

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private long checksum = new Adler32().getValue();

  /**
   * Returns the file of {@code layout}, with {@code textsByKeyword} as international text chunks.
   */
  byte[] encodeLayout(ImageLayout layout, Map<String, String> textsByKeyword, Budget budget) {
    layout.checkPixelCount();
    out.writeBytes(SIGNATURE);
    writeChunk(
        "IHDR",
        ByteBuffer.allocate(13)
            .putInt(layout.width())
            .putInt(layout.height())
            .put(PIXEL_FORMAT)
            .array());
    for (Map.Entry<String, String> text : textsByKeyword.entrySet()) {
      // The zeros end the keyword and declare no compression, language or translated keyword.
      writeChunk(
          "iTXt",
          (text.getKey() + "\0\0\0\0\0" + text.getValue()).getBytes(StandardCharsets.UTF_8));
    }
    writeChunk("IDAT", ZLIB_HEADER);
    int bandHeight = Math.max(1, BAND_PIXEL_COUNT / layout.width());
    int bandCount = Math.ceilDiv(layout.height(), bandHeight);
    OrderedExecutor.<Band>runTasks(
        bandCount,
        budget,
        (index, _) ->
            compressBand(
                layout.renderRows(
                    index * bandHeight, Math.min(bandHeight, layout.height() - index * bandHeight)),
                index == bandCount - 1),
        (band, _) -> writeBand(band));

    budget.stopIfSpent();
    writeChunk("IDAT", ByteBuffer.allocate(4).putInt((int) checksum).array());
    writeChunk("IEND", new byte[0]);
    return out.toByteArray();
  }

  /** Rows are not filtered: repeated tiles compress better as they are. */
  private static Band compressBand(Raster raster, boolean isLast) {
    int[] pixels = raster.getPixels();
    byte[] rows = new byte[raster.getHeight() * (1 + 3 * raster.getWidth())];
    int offset = 0;
    for (int rowStart = 0; rowStart < pixels.length; rowStart += raster.getWidth()) {
      offset++;
      for (int i = rowStart; i < rowStart + raster.getWidth(); i++) {
        rows[offset++] = (byte) (pixels[i] >> 16);
        rows[offset++] = (byte) (pixels[i] >> 8);
        rows[offset++] = (byte) pixels[i];
      }
    }
    Adler32 adler = new Adler32();
    adler.update(rows);
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(COMPRESSION_LEVEL, true)) {
      deflater.setInput(rows);
      if (isLast) {
        deflater.finish();
      }
      byte[] buffer = new byte[1 << 16];
      int length;
      do {
        length =
            deflater.deflate(
                buffer, 0, buffer.length, isLast ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
        blocks.write(buffer, 0, length);
      } while (isLast ? !deflater.finished() : length == buffer.length || !deflater.needsInput());
    }
    return new Band(blocks.toByteArray(), adler.getValue(), rows.length);
  }

  /** Writes {@code band} and extends the Adler-32 checksum of the stream by that of its input. */
  private void writeBand(Band band) {
    long previousSum = checksum & 0xffff;
    long sum = Math.floorMod(previousSum + (band.checksum() & 0xffff) - 1, ADLER_MODULUS);
    long weightedSum =
        Math.floorMod(
            (checksum >> 16) + (band.checksum() >> 16) + band.inputLength() * (previousSum - 1),
            ADLER_MODULUS);
    checksum = weightedSum << 16 | sum;
    writeChunk("IDAT", band.blocks());
  }

  private void writeChunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
    chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
    CRC32 crc = new CRC32();
    crc.update(chunk.array(), 4, data.length + 4);
    out.writeBytes(chunk.putInt((int) crc.getValue()).array());
  }
}
