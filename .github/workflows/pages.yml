name: Publish the site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions: {}

concurrency: pages

jobs:
  build:
    name: Build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read # to learn the site's address
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check the records and build the site
        env:
          HGD_SITE_URL: ${{ steps.pages.outputs.base_url }}/
          HGD_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
        run: hgd build --out site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    name: Deploy
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write # to publish
      id-token: write # to prove to Pages which run is publishing
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
