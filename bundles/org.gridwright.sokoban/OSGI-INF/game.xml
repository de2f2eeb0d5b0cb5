<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.1.0" name="org.gridwright.sokoban">
  <implementation class="org.gridwright.sokoban.Sokoban"/>
  <service>
    <provide interface="org.gridwright.model.game.Game"/>
  </service>
</scr:component>
