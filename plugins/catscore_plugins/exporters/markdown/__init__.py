"""The report and the leaderboard in GitHub-flavoured Markdown."""
