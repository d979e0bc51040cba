name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where the C library is at least as new as the builder's.
          - { system: linux, runner: ubuntu-24.04, folder: shockball, display: xvfb-run --auto-servernum }
          - { system: macos, runner: macos-latest, folder: Shockball Desktop.app }
          - { system: windows, runner: windows-latest, folder: shockball }
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install the system's libraries
        if: matrix.system == 'linux'
        run: >-
          bash .ci/debian xauth xvfb libx11-xcb1 libxcb-randr0 libxcb-render0 libxcb-shape0 libxcb-shm0
          libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0
      - name: Lint
        if: matrix.system == 'linux'
        run: python run.py lint
      - name: Test
        run: python run.py test

      # A failed test fails the job, but it is still worth knowing whether this system's build plays.
      - name: Build, and play with the result
        id: package
        if: ${{ !cancelled() }}
        run: ${{ matrix.display }} python run.py package
      # An upload loses links and the right to execute, which an archive keeps.
      - name: Archive
        if: ${{ !cancelled() && steps.package.outcome == 'success' && matrix.system != 'windows' }}
        run: tar -czf "shockball-${{ matrix.system }}.tar.gz" -C dist "${{ matrix.folder }}"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: shockball-${{ matrix.system }}
          path: ${{ matrix.system == 'windows' && format('dist/{0}', matrix.folder) || 'shockball-*.tar.gz' }}
          if-no-files-found: error
