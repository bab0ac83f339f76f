"""Hours in and out of the tracker: spreadsheets, exports and published logs."""
