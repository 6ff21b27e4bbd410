<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazescope-maze">
    <comment>Mazescope maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazescope"/>
    <glob pattern="*.maze"/>
    <magic priority="50">
      <match type="string" offset="0" value="mazescope 1"/>
    </magic>
  </mime-type>
</mime-info>
