name: Desktop
on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            display: xvfb-run -a
            app: release/linux-unpacked/gloam-app
          - os: macos-latest
            app: release/mac-arm64/Gloam.app/Contents/MacOS/Gloam
          - os: windows-latest
            app: release/win-unpacked/Gloam.exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      # `npm ci` builds.
      GLOAM_SKIP_BUILD: 1
      # Here a missing binary is a failure, not a skip.
      GLOAM_NEEDS_ELECTRON: 1
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npx --no -- install-electron
      - name: Let Chromium's sandbox make a user namespace
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Smoke-test the app from the source
        run: ${{ matrix.display }} npx --no -- vitest run tests/install/electron.test.ts
      - name: Build the installers
        run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Smoke-test the packaged app
        run: ${{ matrix.display }} npx --no -- vitest run tests/install/electron.test.ts
        env:
          GLOAM_PACKAGED_APP: ${{ matrix.app }}
      - uses: actions/upload-artifact@v4
        with:
          name: gloam-${{ runner.os }}
          path: |
            release/*.AppImage
            release/*.deb
            release/*.dmg
            release/*.exe
          if-no-files-found: error
