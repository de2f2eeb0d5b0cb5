package org.gridwright.app;

import static org.gridwright.model.Localization.localize;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.internal.workbench.swt.ResourceUtility;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledToolItem;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.IResourceUtilities;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolItem;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.model.scene.Tile;
import org.gridwright.render.ScenePainter;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobRunner;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.Icons;
import org.gridwright.ui.widgets.ImageFactory;
import org.gridwright.ui.widgets.ThemeColors;
import org.gridwright.ui.widgets.Widgets;
import org.gridwright.ui.workbench.CommandHandle;
import org.gridwright.ui.workbench.WorkbenchCommands;
import org.jspecify.annotations.Nullable;

/** Gives the items of the main toolbar their themed icons, and keeps their state current. */
@SuppressWarnings("restriction")
public final class ToolBarAddon {
  private static final int ICON_SIZE = 20;
  private static final int TAB_ICON_SIZE = 16;
  private static final int TAB_ICON_COLOR = 0xff808a9d;

  /** The tool control that aligns the following toolbar to the right. */
  public static final class Spacer {
    @PostConstruct
    void createControl(Composite parent) {
      new Label(parent, SWT.NONE);
    }
  }

  /**
   * Resolves {@code icon:NAME#ARGB} to an entry of {@link Icons}. Without a color it is a tab icon,
   * in a gray that suits both themes.
   */
  private static final class IconResolver extends ResourceUtility {
    @Override
    public ImageDescriptor imageDescriptorFromURI(@Nullable URI uri) {
      if (uri == null || !uri.toString().startsWith(CommandHandle.ICON_SCHEME)) {
        return super.imageDescriptorFromURI(uri);
      }
      return ImageDescriptor.createFromImageDataProvider(
          ImageFactory.createDataProvider(
              getTile(uri), uri.hasFragment() ? ICON_SIZE : TAB_ICON_SIZE));
    }

    static Tile getTile(URI uri) {
      return Icons.getTile(
          uri.opaquePart(), uri.hasFragment() ? Integer.parseInt(uri.fragment()) : TAB_ICON_COLOR);
    }
  }

  private final MTrimmedWindow window;
  private final WorkbenchCommands commands;
  private final Workspace workspace;
  private final List<MHandledToolItem> items = new ArrayList<>();
  private boolean refreshScheduled;

  @Inject
  ToolBarAddon(MApplication application, WorkbenchCommands commands, Workspace workspace) {
    this.window = (MTrimmedWindow) application.getChildren().getFirst();
    this.commands = commands;
    this.workspace = workspace;
  }

  @PostConstruct
  void initialize(
      IEventBroker eventBroker,
      EModelService modelService,
      Display display,
      JobRunner jobRunner,
      GameCatalog catalog) {
    for (MTrimBar trimBar : window.getTrimBars()) {
      items.addAll(modelService.findElements(trimBar, null, MHandledToolItem.class));
    }
    refreshItems();
    prerenderIcons(jobRunner, catalog);
    eventBroker.subscribe(
        UIEvents.Context.TOPIC_CONTEXT,
        event -> {
          if (event.getProperty(UIEvents.EventTags.ELEMENT) == window
              && window.getContext() != null) {
            window
                .getContext()
                .getParent()
                .set(IResourceUtilities.class.getName(), new IconResolver());
          }
        });
    eventBroker.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, _ -> refreshItems());
    commands
        .getChangeNotifier()
        .addListener(() -> {
          if (!refreshScheduled) {
            refreshScheduled = true;
            display.asyncExec(this::refreshItems);
          }
        });
  }

  /** Fills the tile cache for the toolbars and the first board while the window is created. */
  private void prerenderIcons(JobRunner jobRunner, GameCatalog catalog) {
    List<Tile> tiles = new ArrayList<>();
    for (MHandledToolItem item : items) {
      tiles.add(IconResolver.getTile(URI.createURI(item.getIconURI())));
      tiles.add(
          IconResolver.getTile(
              URI.createURI(
                  (String)
                      item.getTransientData().get(IPresentationEngine.DISABLED_ICON_IMAGE_KEY))));
    }
    int iconColor = ThemeColors.of(workspace.getTheme()).icon();
    Icons.getNames().forEach(name -> tiles.add(Icons.getTile(name, iconColor)));
    jobRunner.startTask(
        localize("Drawing the icons"),
        _ -> {
          catalog
              .getGames()
              .forEach(
                  game -> game.getDrawing().getBrushes().forEach(brush -> tiles.add(brush.icon())));
          tiles.forEach(tile -> ScenePainter.renderTile(tile, ICON_SIZE));
        });
  }

  private void refreshItems() {
    refreshScheduled = false;
    ThemeColors colors = ThemeColors.of(workspace.getTheme());
    for (MHandledToolItem item : items) {
      CommandHandle command = commands.getCommand(item);
      String iconUri = command.model().getCommandIconURI() + "#";
      // With the native disabled effect, a light icon on a dark background still looks enabled.
      item.getTransientData()
          .put(IPresentationEngine.DISABLED_ICON_IMAGE_KEY, iconUri + colors.disabled());
      item.setIconURI(iconUri + colors.icon());
      item.setTooltip(Widgets.escapeMnemonics(command.getLabel().replace("…", "")));
      item.setEnabled(command.isEnabled());
      if (item.getWidget() instanceof ToolItem widget) {
        Widgets.withId(widget, command.getName());
        Accessibility.setItemName(widget, command.getName());
        // The renderer's tooltip lacks the description, and a shortcut whose context is inactive.
        widget.setToolTipText(Widgets.escapeMnemonics(command.getTooltip()));
      }
    }
  }
}
