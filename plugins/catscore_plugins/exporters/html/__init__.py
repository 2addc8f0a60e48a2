"""The HTML report and leaderboard: each is one file that works offline."""
