<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tagscope-corpus">
    <comment>Tagscope corpus</comment>
    <comment xml:lang="de">Tagscope-Korpus</comment>
    <comment xml:lang="fr">corpus Tagscope</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.tagscope.Tagscope"/>
    <glob pattern="*.tagscope"/>
  </mime-type>
</mime-info>
