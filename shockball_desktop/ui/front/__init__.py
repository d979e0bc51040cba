"""The screens outside a career: the title, New Career, Load and Settings."""
