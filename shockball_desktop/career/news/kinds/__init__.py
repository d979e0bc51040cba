"""The kinds of happening, by subject. Each says who hears of it, and in what words."""
