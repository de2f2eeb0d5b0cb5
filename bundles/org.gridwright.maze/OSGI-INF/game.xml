<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="org.gridwright.maze">
  <implementation class="org.gridwright.maze.MazeGame"/>
  <service>
    <provide interface="org.gridwright.model.game.Game"/>
  </service>
</scr:component>
