"""The galaxy in a career: fan planets, the ways of winning them, and the Core."""
