package org.gridwright.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads and verifies the workbench's classes on a second core during a start without a class cache.
 * It initializes no class, so it cannot change the order of the startup.
 */
final class ClassPreloader {
  /** The packages of which the startup uses most classes, in the order of their use. */
  private static final List<String> PACKAGE_PATHS =
      List.of(
          "org/eclipse/swt/widgets/",
          "org/eclipse/emf/ecore/impl/",
          "org/eclipse/emf/common/util/",
          "org/eclipse/e4/ui/model/",
          "org/eclipse/e4/ui/internal/",
          "org/eclipse/e4/ui/css/",
          "org/eclipse/e4/ui/workbench/renderers/",
          "org/gridwright/ui/",
          "org/gridwright/editor/");

  private ClassPreloader() {}

  /** Starts preloading from {@code jars}, which must be on the class path. */
  static void startPreloading(List<Path> jars) {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      Thread.ofPlatform().name("Class preloader").daemon().start(() -> preloadPackages(jars));
    }
  }

  private static void preloadPackages(List<Path> jars) {
    List<String> entryNames = new ArrayList<>();
    for (Path jar : jars) {
      try (ZipFile archive = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(archive.entries())) {
          entryNames.add(entry.getName());
        }
      } catch (IOException _) {
        // Equinox reports an unreadable bundle.
      }
    }
    for (String packagePath : PACKAGE_PATHS) {
      for (String name : entryNames) {
        if (name.startsWith(packagePath) && name.endsWith(".class")) {
          linkClass(name.substring(0, name.lastIndexOf('.')).replace('/', '.'));
        }
      }
    }
  }

  private static void linkClass(String className) {
    try {
      // Reflection links a class without initializing it.
      Class.forName(className, false, ClassLoader.getSystemClassLoader()).getConstructors();
    } catch (ClassNotFoundException | LinkageError _) {
      // The class needs an optional bundle that the product omits.
    }
  }
}
