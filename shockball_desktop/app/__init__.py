"""An open career and the Lab: the commands and queries that the window and the command line share."""
