"""The Council, whose yearly votes change a career's rules."""
