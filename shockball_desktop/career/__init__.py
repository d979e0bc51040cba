"""The `World`, and the daily jobs that change it, in a folder for each subject."""
