"""One module for each screen of a career. `registry` lists them."""
