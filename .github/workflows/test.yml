name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    # Ubuntu 24.04 refuses Chromium's sandbox to a browser that has no AppArmor profile; the runner's Chrome has one.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    env:
      GLOAM_BROWSER: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
