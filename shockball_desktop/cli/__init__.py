"""The `shockball` program. Its sub-commands need no display and import no Qt."""
