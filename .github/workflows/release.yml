name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The browser tests measure layouts, so they get Debian's Chromium and fonts, which .ci/run installs as root.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm ci
      - name: Test
        run: .ci/run
      - name: Build with this repository's address
        run: npm run build -- --release "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: system
          path: |
            dist/system.json
            dist/passe-darmes.zip
          if-no-files-found: error

  # A job of its own, so that no dependency's code runs with the right to write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: system
      - name: Attach the manifest and the zip
        # A release made on GitHub's site exists before its tag is pushed.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" system.json passe-darmes.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" system.json passe-darmes.zip --verify-tag --generate-notes
          fi
