"""The built ROM under py65 and in an emulator."""
