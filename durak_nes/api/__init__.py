"""The public API, in cards' names. docs/api.md describes it; everything else in the package may change."""
