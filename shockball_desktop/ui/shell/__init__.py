"""The frame around a career's screens: the sidebar, the top bar, the calendar and the debug console."""
