site_name: Hourly Game Day
site_description: Write a game, or play a different one, in every hour that you are awake.
copyright: Each game and post belongs to its creator, and its page says on what terms it is here.

# The workflows set these two. You may write the addresses here instead.
site_url: !ENV HGD_SITE_URL
repo_url: !ENV HGD_REPO_URL
edit_uri: ""

docs_dir: content/pages

# Keep games and posts out of this list: MkDocs repeats it on every page.
nav:
  - Blog: index.md
  - Games: games/index.md
  - Write: write/index.md
  - My day: log/index.md
  - Events: events/index.md

theme:
  name: material
  font: false # or Material fetches fonts from Google
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

plugins:
  - hgd

markdown_extensions:
  - attr_list
  - tables
