"""One text file a language in, wrapped and encoded text out."""
