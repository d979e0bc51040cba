"""The Galaxy screen: the map, fan worlds, rivals, the Council, rigs and the Core."""
