name: Install hgd
description: Installs the hgd command from the place that .github/requirements.txt names.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
    - shell: bash
      run: |
        python -m pip install --quiet --requirement .github/requirements.txt
        hgd --version || { echo "::error::Say where hgd comes from in .github/requirements.txt."; exit 1; }
