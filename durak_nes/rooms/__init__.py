"""Tables that friends share over a network. The server is the dealer."""
