package org.gridwright.formats.web;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.gridwright.formats.export.SegmentJoiner;
import org.gridwright.formats.export.VectorRenderer;
import org.gridwright.model.Area;
import org.gridwright.model.game.PassageGraph;
import org.gridwright.model.scene.Argb;
import org.gridwright.model.scene.Figure;
import org.gridwright.model.scene.Scene;
import org.gridwright.model.scene.Tile;

/**
 * Writes the members of a tessellated level for the page: its rooms and passages as {@code graph},
 * and its scene without the pieces as {@code drawing}.
 */
record GraphDataWriter(JsonWriter out, ToIntFunction<Tile> tileIndexer) {
  void writeGraph(PassageGraph graph) throws IOException {
    out.name("graph").beginObject().name("symbols").value(graph.symbols());
    out.name("cells").beginArray();
    for (double[] center : graph.centers()) {
      out.beginArray();
      writeNumbers(center);
      out.endArray();
    }
    out.endArray().name("passages").beginArray();
    for (PassageGraph.Passage passage : graph.passages()) {
      out.beginArray().value(passage.from()).value(passage.to());
      out.value("" + passage.move() + passage.reverseMove());
      writeNumbers(passage.midpoint());
      out.endArray();
    }
    out.endArray().endObject();
  }

  /** Sprites of {@code pieceTiles} are omitted, because the rules script places those. */
  void writeDrawing(Scene scene, Set<Tile> pieceTiles) throws IOException {
    out.name("drawing").beginArray();
    for (Figure figure : scene.figures()) {
      switch (figure) {
        case Figure.Polygon polygon -> {
          out.beginObject().name("fill").value(Argb.toCssColor(polygon.color()));
          out.name("path")
              .value(VectorRenderer.appendSvgPath(new StringBuilder(), polygon.points()).toString())
              .endObject();
        }
        case Figure.Strokes strokes -> writeStrokes(strokes, scene);
        case Figure.Sprite sprite when !pieceTiles.contains(sprite.tile()) -> {
          out.beginObject().name("tile").value(tileIndexer.applyAsInt(sprite.tile()));
          out.name("transform").beginArray();
          writeNumbers(sprite.x(), sprite.y(), sprite.scale(), sprite.degrees());
          out.endArray().endObject();
        }
        default -> {}
      }
    }
    out.endArray();
  }

  private void writeStrokes(Figure.Strokes strokes, Scene scene) throws IOException {
    Map<Integer, StringBuilder> pathsByColor = new LinkedHashMap<>();
    SegmentJoiner.joinSegments(
        strokes,
        new Area(0, 0, scene.width(), scene.height()),
        line ->
            VectorRenderer.appendSvgPath(
                pathsByColor.computeIfAbsent(line.color(), _ -> new StringBuilder()),
                line.points()));
    for (Map.Entry<Integer, StringBuilder> path : pathsByColor.entrySet()) {
      out.beginObject().name("stroke").value(Argb.toCssColor(path.getKey()));
      out.name("width").value(strokes.width());
      out.name("path").value(path.getValue().toString()).endObject();
    }
  }

  private void writeNumbers(double... values) throws IOException {
    for (double value : values) {
      out.jsonValue(VectorRenderer.formatNumber(value));
    }
  }
}
