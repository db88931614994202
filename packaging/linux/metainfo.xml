<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <!-- AppStream requires this. It covers this description alone, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>$name_en</name>
  <name xml:lang="ar">$name_ar</name>
  <summary>The Levant's four-player card game</summary>
  <summary xml:lang="ar">لعبة الشدّة في بلاد الشام</summary>
  <description>
    <p>Play Trix or Trix Complex against three computer players, alone or with a partner. The game is in Arabic and English, explains its rules, saves every move, and works offline.</p>
    <p xml:lang="ar">العب التركس أو الكمبلكس مع ثلاثة لاعبين من الحاسوب، وحدك أو مع شريك. اللعبة بالعربية والإنجليزية، تشرح لك القوانين، وتحفظ كل حركة، ولا تحتاج إلى الإنترنت.</p>
  </description>
  <launchable type="desktop-id">trix.desktop</launchable>
  <provides>
    <binary>trix</binary>
    <mediatype>$media_type</mediatype>
  </provides>
  <languages>
    <lang percentage="100">ar</lang>
    <lang percentage="100">en</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
