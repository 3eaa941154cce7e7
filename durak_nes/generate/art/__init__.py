"""PNG sheets in, CHR banks and pictures out."""
