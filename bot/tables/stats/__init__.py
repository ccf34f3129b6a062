"""What results add up to: statistics, ratings and the evening's score."""
