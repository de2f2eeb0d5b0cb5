package org.gridwright.formats.picture;

import static org.gridwright.model.Localization.localize;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.gridwright.formats.export.ExportFormat;
import org.gridwright.formats.export.ExportStyle;
import org.gridwright.formats.export.SolutionResolver;
import org.gridwright.model.Budget;
import org.gridwright.model.Option;
import org.gridwright.model.OrderedExecutor;
import org.gridwright.model.Settings;
import org.gridwright.model.export.PagePreviewProvider;
import org.gridwright.model.game.Game;
import org.gridwright.model.game.Pack;
import org.gridwright.model.io.Destination;
import org.gridwright.model.io.FormatLosses;

/**
 * Base class of the picture formats. The first image goes to the selected file, the others to
 * numbered files.
 */
abstract class ImageExportFormat extends ExportFormat implements PagePreviewProvider {
  ImageExportFormat(String id, String name) {
    super(id, name, id);
  }

  @Override
  public List<Option> getOptions(Game game) {
    return ExportStyle.createOptions(
        game,
        List.of(
            Option.ofInteger(
                ImagePlanner.SCALE_KEY,
                localize("Pixels per cell"),
                localize("A cell's side in pixels; 0 picks one that suits each level"),
                0,
                0,
                512),
            Option.ofInteger(
                ImagePlanner.PER_IMAGE_KEY,
                localize("Levels per picture"),
                localize("Levels in one picture; further ones go into numbered files"),
                200,
                1,
                1000),
            Option.ofFlag(
                ImagePlanner.CAPTION_KEY,
                localize("Caption a single level"),
                localize("Add the title and credits below a picture of one level"),
                false)),
        Stream.concat(
                ExportStyle.createSkinOptions(game).stream(),
                SolutionResolver.createOptions(localize("Show the solution"), false).stream())
            .toList());
  }

  @Override
  public boolean supportsTessellations() {
    return true;
  }

  @Override
  public List<String> losses(Pack pack) {
    return FormatLosses.describeUnsupported(
        removeRenderedNotes(pack),
        FormatLosses.MetadataKind.PACK_NOTES,
        FormatLosses.MetadataKind.NOTES);
  }

  @Override
  public Preview createPreview(Pack pack, Settings settings, String baseName, Budget budget) {
    return new ImagePlanner(
        pack,
        settings,
        getExportTitle(pack, baseName),
        SolutionResolver.resolveSolutions(pack, settings, budget));
  }

  @Override
  public void write(Pack pack, Settings settings, Destination destination, Budget budget)
      throws IOException {
    requireLevels(pack);
    SolutionResolver solutions = SolutionResolver.resolveSolutions(pack, settings, budget);
    Budget writeBudget = solutions.createWriteBudget(budget);
    ImagePlanner planner =
        new ImagePlanner(pack, settings, getExportTitle(pack, destination), solutions);
    int imageCount = planner.getViewCount();
    OrderedExecutor.<byte[]>runTasks(
        imageCount,
        writeBudget,
        (index, taskBudget) -> encodeLayout(planner.createLayout(index), taskBudget),
        (content, index) -> {
          try (OutputStream out = openNumberedFile(destination, index, imageCount)) {
            out.write(content);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    writeBudget.stopIfSpent();
  }

  /** Returns the content of one file. Several threads call it at once. */
  abstract byte[] encodeLayout(ImageLayout layout, Budget budget);
}
