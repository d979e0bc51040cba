"""The screens for finding and signing players."""
