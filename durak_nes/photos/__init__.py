"""Turns photographs, and any other pictures, into the cartridge's sheets."""
