# Publishes the browser edition, the slides and the solved lessons.
# In a fork: under Settings > Pages, choose the source "GitHub Actions". Then, under Actions,
# enable workflows and run this one. After that, each push to main publishes again.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A push to a repository that has not turned Pages on does nothing.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"
      - run: uv run --locked --extra site dojo site dojo-site --solved
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dojo-site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
