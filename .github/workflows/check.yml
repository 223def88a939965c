name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # check.py installs these only as root, and in CI a missing browser is a failure.
      # The runner comes with Chrome and Firefox.
      - name: Install WebKit
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb fonts-liberation
      # Ubuntu 24.04 denies user namespaces, which the browsers' sandboxes are made of.
      - name: Let the browsers use their sandboxes
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python3 check.py
