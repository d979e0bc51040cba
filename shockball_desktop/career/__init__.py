"""The calendar and its daily jobs, the competitions, the market and the money."""
