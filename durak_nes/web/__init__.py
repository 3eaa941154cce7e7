"""The ROM in a web page."""
