"""The page that `durak-nes review` writes."""
