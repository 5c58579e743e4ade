"""The illustrated how-to-play of each game."""
