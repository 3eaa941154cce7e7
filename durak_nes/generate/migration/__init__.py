"""Mods of formats 1 and 2, brought to the present format. No other code knows how those releases read a mod."""
