appId: org.gloam.editor
productName: Gloam
artifactName: ${productName}-${version}-${arch}.${ext}
directories:
  output: release
  buildResources: resources/installer
icon: resources/icon.png
files:
  - dist/{node,page,preload}/**
  - resources/samples/**
  - resources/icon.png
  - LICENSE
  # Optional peers, for games.
  - '!node_modules/{phaser,pixi.js}/**'
# Real files for the bake workers and all that they load (package.json marks it as ES modules), and for the samples,
# which are opened like any scene. electron/services/installation.ts finds them.
asarUnpack:
  - package.json
  - dist/node/**
  - node_modules/{tinypool,@cwasm,@canvas}/**
  - resources/samples/**
npmRebuild: false
publish: null
extraResources:
  - from: resources/bin
    to: bin
extraMetadata:
  desktopName: gloam.desktop
afterPack: scripts/after-pack.js

linux:
  target: [AppImage, deb]
  executableName: gloam
  syncDesktopName: true
  category: Development
  maintainer: The Gloam authors
  fileAssociations:
    - { ext: gloam.json, mimeType: application/x-gloam+json, description: Gloam scene }
appImage:
  # The default turns Chromium's sandbox off everywhere. The launcher still does so where it cannot work.
  executableArgs: []
deb:
  # One file a launch, as the command takes.
  executableArgs: ['%f']
  appArmorProfile: resources/installer/apparmor-profile

mac:
  target: [dmg]
  category: public.app-category.developer-tools
  # An ad hoc signature, without which Apple silicon runs nothing. It cannot be combined with the hardened runtime.
  identity: '-'
  hardenedRuntime: false
  # macOS knows a file by its last extension alone, so Gloam joins "Open With" and takes over nothing.
  fileAssociations:
    - { ext: json, name: Gloam scene, role: Editor, rank: Alternate }
    - { ext: [tmx, tmj, ldtk], name: Tiled or LDtk map, role: Viewer, rank: Alternate }

win:
  target: [nsis]
nsis:
  include: resources/installer/windows.nsh
