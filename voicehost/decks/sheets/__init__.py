"""The one reader of CSV, TSV, xlsx, xls and ods files."""
