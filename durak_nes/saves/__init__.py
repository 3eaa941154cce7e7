"""Battery RAM, as the cartridge writes it. docs/formats.md describes the formats."""
