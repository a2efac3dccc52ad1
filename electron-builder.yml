appId: app.gridway.desktop
productName: Gridway
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: app/electron/icon.png
publish: null
directories:
  output: release

files:
  - dist/**
  - '!dist/**/*.d.ts'
  - '!node_modules/better-sqlite3/{deps,src,build}/**'
# Worker threads and SQLite's binary cannot load from the archive. Electron's own part and the page stay in it.
asarUnpack:
  - package.json
  - dist/core/**
  - dist/app/!(electron)/**
  - node_modules/**
# better-sqlite3 ships Node-API binaries for every system, which Electron loads as they are.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Setting fuses breaks the signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: gridway
    name: Gridway map
    description: Gridway map
    mimeType: application/x-gridway
    role: Editor

linux:
  target: [deb, AppImage]
  category: Graphics
  maintainer: The Gridway project
  syncDesktopName: true
win:
  target: nsis
nsis:
  # File associations need it.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.graphics-design
