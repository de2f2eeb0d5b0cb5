package org.gridwright.app;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.translation.TranslationService;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.jface.window.Window;
import org.eclipse.osgi.framework.log.FrameworkLog;
import org.eclipse.swt.widgets.Display;
import org.gridwright.model.game.Game;
import org.gridwright.model.io.FormatProvider;
import org.gridwright.model.io.GameCatalog;
import org.gridwright.ui.Languages;
import org.gridwright.ui.Preferences;
import org.gridwright.ui.StatusModel;
import org.gridwright.ui.document.DeletedFileMonitor;
import org.gridwright.ui.document.OpenService;
import org.gridwright.ui.document.SaveService;
import org.gridwright.ui.document.Workspace;
import org.gridwright.ui.jobs.JobRunner;
import org.gridwright.ui.jobs.UiTaskQueue;
import org.gridwright.ui.widgets.Accessibility;
import org.gridwright.ui.widgets.FileChooser;
import org.gridwright.ui.widgets.SystemFileChooser;
import org.gridwright.ui.workbench.WorkbenchCommands;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Creates the services that all parts share, before any part is created. */
public final class LifeCycle {
  @PostContextCreate
  void createServices(IEclipseContext context, Display display, FrameworkLog log)
      throws InvalidSyntaxException, IOException {
    restoreLogFile(log);
    List<Bundle> dropins = DropinInstaller.installDropins();
    context.set(TranslationService.LOCALE, Languages.applyPreferredLanguage());
    Preferences preferences = new Preferences();

    installExceptionHandler(context);
    DropinInstaller.startDropins(dropins);
    GameCatalog catalog =
        new GameCatalog(getServices(Game.class), getServices(FormatProvider.class));
    Workspace workspace = new Workspace(preferences);
    StatusModel status = new StatusModel();
    JobRunner jobRunner = new JobRunner(display);
    OpenService openService = new OpenService(catalog, workspace, jobRunner, status);
    context.set(Preferences.class, preferences);
    context.set(GameCatalog.class, catalog);
    context.set(Workspace.class, workspace);
    context.set(StatusModel.class, status);
    context.set(JobRunner.class, jobRunner);
    context.set(UiTaskQueue.class, new UiTaskQueue(display));
    context.set(WorkbenchCommands.class, new WorkbenchCommands(context, workspace));
    context.set(FileChooser.class, new SystemFileChooser(preferences));
    context.set(OpenService.class, openService);
    context.set(
        SaveService.class,
        new SaveService(
            catalog, openService, jobRunner, status, () -> context.get(FileChooser.class)));
    context.set(
        RecoveryService.class,
        new RecoveryService(catalog, workspace, openService, jobRunner, status));
    SkinPreferencePage.restoreSkin(catalog, preferences, jobRunner, status);
    Branding.installWindowIcons(display, jobRunner);
    Accessibility.nameFieldsOnFocus(display);
    DeletedFileMonitor.startMonitoring(display, workspace, jobRunner);
  }

  @SuppressWarnings("restriction")
  private static void installExceptionHandler(IEclipseContext context) {
    EventLoopAdvisor advisor = new EventLoopAdvisor();
    context.set(IEventLoopAdvisor.class, advisor);
    Window.setExceptionHandler(advisor::eventLoopException);
  }

  /**
   * Keeps the log in the file named by {@code gridwright.log}: the platform redirects it to the
   * instance area on first use of that area.
   */
  private static void restoreLogFile(FrameworkLog log) throws IOException {
    String logFile = System.getProperty("gridwright.log");
    if (logFile != null) {
      Platform.getStateLocation(FrameworkUtil.getBundle(LifeCycle.class));
      log.setFile(new File(logFile), true);
    }
  }

  private static <T> List<T> getServices(Class<T> type) throws InvalidSyntaxException {
    BundleContext bundleContext = FrameworkUtil.getBundle(Platform.class).getBundleContext();
    List<T> services = new ArrayList<>();
    for (ServiceReference<T> reference : bundleContext.getServiceReferences(type, null)) {
      services.add(bundleContext.getService(reference));
    }
    return services;
  }
}
