<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.1.0" name="org.gridwright.formats">
  <implementation class="org.gridwright.formats.SharedFormats"/>
  <service>
    <provide interface="org.gridwright.model.io.FormatProvider"/>
  </service>
</scr:component>
