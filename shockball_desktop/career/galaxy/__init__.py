"""The galaxy in a career: fan worlds, head coaches, agents, rigs and the Core."""
