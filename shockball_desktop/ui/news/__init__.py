"""The front page, the archive of news, and the review of a season."""
