package org.gridwright.ui.widgets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.gridwright.model.Area;
import org.gridwright.model.scene.Tile;
import org.gridwright.render.Raster;
import org.gridwright.render.ScenePainter;

/**
 * Creates and caches SWT images of tiles, rendered for each zoom level. The images are disposed
 * with their owner.
 */
public final class ImageFactory {
  /** The byte order of a little-endian ARGB {@code int}, which is native on Windows. */
  private static final PaletteData BGRA = new PaletteData(0xff00, 0xff0000, 0xff000000);

  private final Map<String, Image> images = new HashMap<>();
  private final Display display;

  public ImageFactory(Widget owner) {
    display = owner.getDisplay();
    owner.addDisposeListener(_ -> images.values().forEach(Image::dispose));
  }

  /** Creates a factory whose images are disposed with {@code display}. */
  public ImageFactory(Display display) {
    this.display = display;
    display.disposeExec(() -> images.values().forEach(Image::dispose));
  }

  public Image getImage(Tile tile, int points) {
    return images.computeIfAbsent(
        tile.getId() + "@" + points, _ -> new Image(display, createDataProvider(tile, points)));
  }

  /** Returns a provider that renders {@code tile} at a size of {@code points} for each zoom. */
  public static ImageDataProvider createDataProvider(Tile tile, int points) {
    return zoom -> createTranslucentData(ScenePainter.renderTile(tile, points * zoom / 100));
  }

  /** Returns the entry {@code name} of {@link Icons} in the ARGB {@code color}. */
  public Image getIcon(String name, int color, int points) {
    return getImage(Icons.getTile(name, color), points);
  }

  /** Returns the zoom of the control's monitor, in pixels per 100 points. */
  public static int getZoom(Control control) {
    // GTK has one zoom for all images, and finding the monitor takes round trips to the X server.
    return SWT.getPlatform().equals("gtk")
        ? control.getShell().getZoom()
        : control.getMonitor().getZoom();
  }

  /**
   * Creates an image of {@code region} of an opaque {@code raster} rendered at {@code
   * renderedZoom}. The caller must dispose it.
   */
  public static Image createOpaqueImage(
      Display display, Raster raster, Area region, int renderedZoom) {
    ImageData data = copyPixels(raster.getPixels(), raster.getWidth(), region);
    return new Image(
        display,
        (ImageDataProvider)
            zoom ->
                zoom == renderedZoom
                    ? data
                    : data.scaledTo(
                        Math.max(1, data.width * zoom / renderedZoom),
                        Math.max(1, data.height * zoom / renderedZoom)));
  }

  private static ImageData createTranslucentData(Raster raster) {
    int[] straightAlphaPixels =
        raster
            .getImage()
            .getRGB(0, 0, raster.getWidth(), raster.getHeight(), null, 0, raster.getWidth());
    ImageData data =
        copyPixels(
            straightAlphaPixels,
            raster.getWidth(),
            new Area(0, 0, raster.getWidth(), raster.getHeight()));
    data.alphaData = new byte[straightAlphaPixels.length];
    for (int i = 0; i < straightAlphaPixels.length; i++) {
      data.alphaData[i] = (byte) (straightAlphaPixels[i] >>> 24);
    }
    return data;
  }

  private static ImageData copyPixels(int[] pixels, int stride, Area region) {
    ImageData data = new ImageData(region.width(), region.height(), 32, BGRA);
    IntBuffer target = ByteBuffer.wrap(data.data).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    for (int y = region.y(); y < region.getBottom(); y++) {
      target.put(pixels, y * stride + region.x(), region.width());
    }
    return data;
  }
}
