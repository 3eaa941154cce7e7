"""The largest runs that the commands and the API accept. This imports nothing, so any command may load it."""

MOST_DEALS = 100_000_000
MOST_JOBS = 256
