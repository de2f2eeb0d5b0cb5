<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.gridwright.feature" label="Gridwright" version="0.2.0.qualifier" provider-name="Gridwright">
  <plugin id="org.gridwright.model" version="0.0.0"/>
  <plugin id="org.gridwright.render" version="0.0.0"/>
  <plugin id="org.gridwright.formats" version="0.0.0"/>
  <plugin id="org.gridwright.sokoban" version="0.0.0"/>
  <plugin id="org.gridwright.maze" version="0.0.0"/>
  <plugin id="org.gridwright.connectfour" version="0.0.0"/>
  <plugin id="org.gridwright.cli" version="0.0.0"/>
  <plugin id="org.gridwright.ui" version="0.0.0"/>
  <plugin id="org.gridwright.editor" version="0.0.0"/>
  <plugin id="org.gridwright.playtest" version="0.0.0"/>
  <plugin id="org.gridwright.generator" version="0.0.0"/>
  <plugin id="org.gridwright.app" version="0.0.0"/>
  <plugin id="org.gridwright.nl.jface" version="0.0.0"/>
  <plugin id="org.gridwright.nl.tabs" version="0.0.0"/>
  <plugin id="org.gridwright.nl.minmax" version="0.0.0"/>
  <plugin id="org.gridwright.launcher" version="0.0.0"/>

  <!-- What the platform needs at run time and no manifest asks for. -->
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.batik.constants" version="0.0.0"/>
  <plugin id="org.apache.batik.css" version="0.0.0"/>
  <plugin id="org.apache.batik.i18n" version="0.0.0"/>
  <plugin id="org.apache.batik.util" version="0.0.0"/>
  <plugin id="org.eclipse.e4.core.di.extensions.supplier" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.addons.swt" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.swt" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
</feature>
