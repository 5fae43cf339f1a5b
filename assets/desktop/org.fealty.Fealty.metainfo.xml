<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fealty.Fealty</id>
  <name>Fealty</name>
  <summary>Rule a feudal empire among the stars</summary>
  <developer id="org.fealty">
    <name>The Fealty authors</name>
  </developer>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Fealty is a turn-based strategy game in which you are an emperor who can act only through people:
      vassal Houses, viceroys, edicts and projects. Whoever you use grows strong enough to threaten you.
    </p>
    <ul>
      <li>Every figure shows its causes, and every event can be asked why it happened</li>
      <li>Planets are generated from real astronomy, and drawn in 3D</li>
      <li>Up to eight people can play at one computer</li>
      <li>Any save can be rewound, inspected and played on from an earlier month</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fealty.Fealty.desktop</launchable>
  <provides>
    <binary>fealty</binary>
    <binary>fealty-cli</binary>
    <mediatype>application/x-fealty-save</mediatype>
  </provides>
  <recommends>
    <control>pointing</control>
    <control>keyboard</control>
    <display_length compare="ge">720</display_length>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
