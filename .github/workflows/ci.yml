name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      image: swift:6.3-bookworm
      # The checks mount /proc in an empty root, and trace a process.
      options: --privileged
    steps:
      - name: Install what unpacks micromamba
        run: apt-get update -qq && apt-get install -qq -y bzip2 curl
      - uses: actions/checkout@v4
        with:
          # The API is compared with that of the last release.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: .build/packages
          include-hidden-files: true
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install GNU's tools, which the tests of the command use
        run: |
          brew install coreutils gnu-sed
          echo "$(brew --prefix coreutils)/libexec/gnubin" >>"$GITHUB_PATH"
          echo "$(brew --prefix gnu-sed)/libexec/gnubin" >>"$GITHUB_PATH"
      - run: Scripts/demo
      - run: Scripts/test

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - name: Attach the packages to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" packages/*
