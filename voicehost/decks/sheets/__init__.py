"""The one reader of CSV, TSV and xlsx files."""
