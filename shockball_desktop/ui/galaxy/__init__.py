"""The Galaxy screen: the map, fan worlds, coaches and agents, rigs, and the Core."""
