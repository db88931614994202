<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$media_type">
    <comment>$document_en</comment>
    <comment xml:lang="ar">$document_ar</comment>
    <sub-class-of type="application/json"/>
    <icon name="trix"/>
    <!-- Outweighs the TriX graph format, which has the same ending. -->
    <glob pattern="*.trix" weight="60"/>
  </mime-type>
</mime-info>
