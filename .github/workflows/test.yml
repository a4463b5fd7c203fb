name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The tests fetch the clients that they drive from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Allow a shell without a network
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run lint
        if: runner.os == 'Linux'
      - run: npm test
      - name: Test the module under Windows PowerShell 5.1
        if: runner.os == 'Windows' && !cancelled()
        run: npm test -- clients/powershell
        shell: cmd
        env:
          LORAXD_TEST_SHELL: powershell

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm run package
      - name: Run the arm64 executable
        run: |
          sudo apt-get update
          sudo apt-get install -y qemu-user libc6-arm64-cross
          qemu-aarch64 -L /usr/aarch64-linux-gnu dist/loraxd-linux-arm64 outline test/cases/main.c | grep 'function main'
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            dist/loraxd-*
            dist/LoraxStream*
            dist/SHA256SUMS
