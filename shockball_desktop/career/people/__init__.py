"""Boards, fans, rivalries, managers and jobs."""
