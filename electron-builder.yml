appId: org.gloam.editor
productName: Gloam
directories:
  output: release
  buildResources: resources
icon: resources/icon.png
files:
  - dist/**
  - resources/samples/**
  - resources/icon.png
# Bake workers load their code from real files, as does the command when it runs as plain Node.
asar: false
npmRebuild: false
extraResources:
  - from: resources/bin
    to: bin
linux:
  executableName: gloam
  category: Development
  target: [AppImage, tar.gz]
mac:
  category: public.app-category.developer-tools
  target: [dmg]
win:
  target: [nsis]
