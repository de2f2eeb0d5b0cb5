package org.gridwright.app;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.gridwright.model.scene.Theme;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.jobs.UiTaskQueue;
import org.gridwright.ui.widgets.SwtInternals;

/** Applies the selected theme to the style sheet and to the native widgets. */
public final class ThemeAddon {
  private final Preferences preferences;
  private final IEclipseContext context;
  private final UiTaskQueue taskQueue;
  private boolean dark;
  private boolean systemResourcesRetained;

  @Inject
  ThemeAddon(Preferences preferences, IEclipseContext context, UiTaskQueue taskQueue) {
    this.taskQueue = taskQueue;
    this.preferences = preferences;
    this.context = context;
  }

  @PostConstruct
  void initializeTheme() {
    // The workbench reads its first style sheet after the add-ons have started.
    System.setProperty("cssTheme", getCssThemeId(preferences.getTheme()));
    dark = preferences.getTheme().dark();
    // GTK would reload its style sheet even if the variant stays the same.
    if (dark || Display.isSystemDarkTheme()) {
      setNativeTheme(dark);
    }
    preferences.getChangeNotifier().addListener(this::scheduleThemeChange);
  }

  private static String getCssThemeId(Theme theme) {
    return "org.gridwright.theme." + theme.selectValue("light", "dark");
  }

  /** Changes the native widgets and the style sheet in separate tasks, since each takes 0.1 s. */
  private void scheduleThemeChange() {
    Theme theme = preferences.getTheme();
    if (dark != theme.dark()) {
      dark = theme.dark();
      // Deferred to the first change, because loading the resources would delay the startup.
      if (!systemResourcesRetained && SWT.getPlatform().equals("gtk")) {
        systemResourcesRetained = true;
        SystemResourceKeeper.retainResources(Display.getCurrent());
      }
      taskQueue.addTask(
          () -> context.get(IThemeEngine.class).setTheme(getCssThemeId(theme), false));
      taskQueue.addTask(() -> setNativeTheme(theme.dark()));
    }
  }

  private static void setNativeTheme(boolean dark) {
    try {
      if (SWT.getPlatform().equals("gtk")) {
        // OS.setTheme sets the same property, but makes GTK reload its style sheet twice.
        Object settings = SwtInternals.callStatic("gtk.GTK", "gtk_settings_get_default");
        SwtInternals.callStatic(
            "gtk.OS",
            "g_object_set",
            settings,
            SwtInternals.toCString("gtk-application-prefer-dark-theme"),
            dark,
            0L);
      } else {
        SwtInternals.callStatic(SWT.getPlatform() + ".OS", "setTheme", dark);
      }
    } catch (ReflectiveOperationException e) {
      ILog.of(ThemeAddon.class)
          .warn(
              "The native theme could not be set; menus and scroll bars keep the system colors", e);
    }
  }
}
