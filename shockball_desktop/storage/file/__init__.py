"""The save as a file on a disk: opening, locking and flushing it, and explaining what goes wrong."""
