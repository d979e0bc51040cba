"""The type, range and meaning of each rule. The standard values are in `resources/rules/`."""
