<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="askclear" value="false"/>
  <booleanAttribute key="automaticAdd" value="true"/>
  <booleanAttribute key="automaticValidate" value="true"/>
  <booleanAttribute key="clearConfig" value="true"/>
  <booleanAttribute key="clearws" value="true"/>
  <booleanAttribute key="default" value="true"/>
  <stringAttribute key="location" value="${workspace_loc}/../runtime-gridwright/instance"/>
  <booleanAttribute key="org.eclipse.jdt.launching.ATTR_USE_START_ON_FIRST_THREAD" value="true"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-consoleLog"/>
  <stringAttribute key="org.eclipse.jdt.launching.SOURCE_PATH_PROVIDER" value="org.eclipse.pde.ui.workbenchClasspathProvider"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-ea -Djava.awt.headless=true &quot;-Dgridwright.home=${workspace_loc}/../runtime-gridwright/home&quot;"/>
  <stringAttribute key="pde.version" value="3.3"/>
  <stringAttribute key="product" value="org.gridwright.app.product"/>
  <booleanAttribute key="useDefaultConfig" value="true"/>
  <booleanAttribute key="useDefaultConfigArea" value="true"/>
  <booleanAttribute key="useProduct" value="true"/>
</launchConfiguration>
