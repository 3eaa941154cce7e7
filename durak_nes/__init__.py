"""Durak for the NES, and the toolchain that builds it."""
