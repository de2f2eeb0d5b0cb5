package org.gridwright.launcher;

import java.security.CodeSource;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.osgi.internal.hookregistry.HookConfigurator;
import org.eclipse.osgi.internal.hookregistry.HookRegistry;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.connect.FrameworkUtilHelper;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Makes Equinox load the product's bundles from the class path, because the JVM's AOT cache holds
 * linked classes only for the built-in class loaders. This class replaces the two functions that
 * depend on bundle class loaders: lazy activation and {@code FrameworkUtil.getBundle}. Drop-in
 * bundles keep their own class loaders.
 */
@SuppressWarnings("restriction") // Equinox exports its hook API as internal.
public final class ClassPathBundles
    implements HookConfigurator, BundleActivator, FrameworkUtilHelper {
  /** The workbench looks up a bundle for each label that it translates. */
  private static final Map<String, Bundle> BUNDLES_BY_JAR_PATH = new ConcurrentHashMap<>();

  private static volatile @Nullable BundleContext systemContext;

  /** Sets the framework properties. All jars of the product must be on the class path. */
  static void configureFramework() {
    System.setProperty("osgi.frameworkParentClassloader", "app");
    System.setProperty("osgi.parentClassloader", "app");
    System.setProperty(
        Constants.FRAMEWORK_BOOTDELEGATION,
        "jakarta.*,org.apache.felix.*,org.eclipse.*,org.gridwright.*,org.osgi.*");
    System.setProperty("osgi.hook.configurators.include", ClassPathBundles.class.getName());
  }

  @Override
  public void addHooks(@Nullable HookRegistry registry) {
    Objects.requireNonNull(registry).addActivatorHookFactory(() -> this);
  }

  @Override
  public void start(@Nullable BundleContext context) {
    systemContext = context;
    Objects.requireNonNull(context)
        .addBundleListener((SynchronousBundleListener) ClassPathBundles::activateLazyBundle);
  }

  @Override
  public void stop(@Nullable BundleContext context) {
    systemContext = null;
  }

  /**
   * Starts the required bundles first: EMF, for example, reads the extension registry only if the
   * platform is already running when EMF is activated.
   */
  private static void activateLazyBundle(@Nullable BundleEvent event) {
    if (event == null || event.getType() != BundleEvent.LAZY_ACTIVATION) {
      return;
    }
    BundleWiring wiring = event.getBundle().adapt(BundleWiring.class);
    try {
      for (BundleWire wire : wiring.getRequiredWires(BundleRevision.BUNDLE_NAMESPACE)) {
        Bundle provider = wire.getProvider().getBundle();
        if (provider.getState() == Bundle.RESOLVED) {
          provider.start(Bundle.START_TRANSIENT);
        }
      }
      event.getBundle().start(Bundle.START_TRANSIENT);
    } catch (BundleException e) {
      throw new IllegalStateException("Cannot activate " + event.getBundle(), e);
    }
  }

  @Override
  public Optional<Bundle> getBundle(@Nullable Class<?> type) {
    BundleContext context = systemContext;
    CodeSource source = Objects.requireNonNull(type).getProtectionDomain().getCodeSource();
    if (context == null || source == null) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        BUNDLES_BY_JAR_PATH.computeIfAbsent(
            source.getLocation().getPath(), jarPath -> findBundle(context, jarPath)));
  }

  private static @Nullable Bundle findBundle(BundleContext context, String jarPath) {
    String jarName = jarPath.substring(jarPath.lastIndexOf('/') + 1);
    for (Bundle bundle : context.getBundles()) {
      if (jarName.startsWith(bundle.getSymbolicName() + "_")) {
        return bundle;
      }
    }
    return null;
  }
}
