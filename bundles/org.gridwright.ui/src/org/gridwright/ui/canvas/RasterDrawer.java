package org.gridwright.ui.canvas;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.gridwright.model.Area;
import org.gridwright.render.Raster;
import org.gridwright.ui.widgets.ImageFactory;
import org.gridwright.ui.widgets.SwtInternals;

/** Transfers the pixels of an opaque raster to the screen. */
final class RasterDrawer {
  private static final int CAIRO_FORMAT_RGB24 = 1;

  private RasterDrawer() {}

  /** Draws {@code region} of {@code raster}, rendered at {@code zoom}, at a position in points. */
  static void drawRegion(GC gc, Raster raster, Area region, int zoom, int x, int y) {
    if (SWT.getPlatform().equals("gtk")) {
      try {
        drawWithCairo(gc, raster, region, zoom / 100.0, x, y);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("SWT's binding of Cairo has changed", e);
      }
    } else {
      Image image = ImageFactory.createOpaqueImage(Display.getCurrent(), raster, region, zoom);
      gc.drawImage(image, x, y);
      image.dispose();
    }
  }

  /**
   * On GTK, SWT converts each pixel when it creates an image and again when it draws it, although a
   * raster already has Cairo's format.
   */
  private static void drawWithCairo(
      GC gc, Raster raster, Area region, double scale, double x, double y)
      throws ReflectiveOperationException {
    int[] pixels = new int[region.width() * region.height()];
    for (int row = 0; row < region.height(); row++) {
      System.arraycopy(
          raster.getPixels(),
          (region.y() + row) * raster.getWidth() + region.x(),
          pixels,
          row * region.width(),
          region.width());
    }
    Object context = GC.class.getField("handle").get(gc);
    Object surface =
        callCairo("image_surface_create", CAIRO_FORMAT_RGB24, region.width(), region.height());
    try {
      Object data = callCairo("image_surface_get_data", surface);
      if (data.equals(0L)) {
        throw new OutOfMemoryError("Cairo cannot allocate " + pixels.length + " pixels");
      }
      SwtInternals.callStatic("C", "memmove", data, pixels, (long) Integer.BYTES * pixels.length);
      callCairo("surface_mark_dirty", surface);
      callCairo("surface_set_device_scale", surface, scale, scale);
      callCairo("save", context);
      callCairo("set_source_surface", context, surface, x, y);
      callCairo("paint", context);
      callCairo("restore", context);
    } finally {
      callCairo("surface_destroy", surface);
    }
  }

  private static Object callCairo(String function, Object... arguments)
      throws ReflectiveOperationException {
    return SwtInternals.callStatic("cairo.Cairo", "cairo_" + function, arguments);
  }
}
