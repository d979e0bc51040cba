"""Most of a career's screens. `registry` lists them all."""
