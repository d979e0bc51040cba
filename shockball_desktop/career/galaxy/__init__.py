"""The galaxy in a career: fan planets, head coaches, agents, rigs and the Core."""
