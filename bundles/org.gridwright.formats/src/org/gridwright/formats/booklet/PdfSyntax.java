package org.gridwright.formats.booklet;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.Arrays;
import org.gridwright.formats.export.VectorRenderer;

/** Formats operands and paths for PDF content streams. */
final class PdfSyntax {
  private PdfSyntax() {}

  /** Returns the operators that fill {@code shape} by its winding rule. */
  static String formatFill(Shape shape) {
    String path = formatPath(shape);
    boolean isEvenOdd = shape.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD;
    return path.isEmpty() ? "" : path + (isEvenOdd ? "f*" : "f");
  }

  static String formatPath(double[] points) {
    return appendPath(new StringBuilder(), points).toString();
  }

  /** Appends the polyline through {@code points} to {@code path}, and returns {@code path}. */
  static StringBuilder appendPath(StringBuilder path, double[] points) {
    for (int i = 0; i < points.length; i++) {
      VectorRenderer.appendNumber(path, points[i])
          .append(i % 2 == 0 ? " " : i == 1 ? " m " : " l\n");
    }
    return path;
  }

  static String formatPath(Shape shape) {
    StringBuilder path = new StringBuilder();
    double[] coordinates = new double[6];
    double x = 0;
    double y = 0;
    for (PathIterator iterator = shape.getPathIterator(null); !iterator.isDone(); iterator.next()) {
      int segmentType = iterator.currentSegment(coordinates);
      if (segmentType == PathIterator.SEG_CLOSE) {
        path.append("h\n");
        continue;
      }
      double[] points =
          switch (segmentType) {
            case PathIterator.SEG_CUBICTO -> coordinates;
            case PathIterator.SEG_QUADTO -> toCubicCurve(x, y, coordinates);
            default -> Arrays.copyOf(coordinates, 2);
          };
      path.append(formatOperands(points))
          .append(segmentType == PathIterator.SEG_MOVETO ? "m " : points.length == 2 ? "l " : "c ");
      x = points[points.length - 2];
      y = points[points.length - 1];
    }
    return path.toString();
  }

  /**
   * Converts a quadratic curve starting at ({@code x}, {@code y}) to the equivalent cubic curve.
   * PDF has no quadratic curves.
   */
  private static double[] toCubicCurve(double x, double y, double[] quadratic) {
    return new double[] {
      (x + 2 * quadratic[0]) / 3,
      (y + 2 * quadratic[1]) / 3,
      (quadratic[2] + 2 * quadratic[0]) / 3,
      (quadratic[3] + 2 * quadratic[1]) / 3,
      quadratic[2],
      quadratic[3]
    };
  }

  /** Formats {@code values} as PDF operands, each followed by a space. */
  static String formatOperands(double... values) {
    StringBuilder operands = new StringBuilder();
    for (double value : values) {
      VectorRenderer.appendNumber(operands, value).append(' ');
    }
    return operands.toString();
  }
}
