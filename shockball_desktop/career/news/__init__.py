"""What the rules report, who hears of it, and how it is worded."""
