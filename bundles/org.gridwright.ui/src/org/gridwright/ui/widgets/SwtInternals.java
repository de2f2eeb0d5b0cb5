package org.gridwright.ui.widgets;

import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;

/** Calls SWT's native bindings by reflection, because each platform has different classes. */
public final class SwtInternals {
  private SwtInternals() {}

  /**
   * Calls the overload whose parameter types are the unboxed types of {@code arguments}.
   *
   * @param className the name relative to {@code org.eclipse.swt.internal}
   */
  public static Object callStatic(String className, String methodName, Object... arguments)
      throws ReflectiveOperationException {
    Class<?>[] boxedTypes = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    return Class.forName("org.eclipse.swt.internal." + className, true, SWT.class.getClassLoader())
        .getMethod(
            methodName, MethodType.methodType(void.class, boxedTypes).unwrap().parameterArray())
        .invoke(null, arguments);
  }

  public static byte[] toCString(String text) {
    return (text + '\0').getBytes(StandardCharsets.UTF_8);
  }
}
