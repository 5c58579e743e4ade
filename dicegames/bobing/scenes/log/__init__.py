"""These pages list the throws of a game of Bobing, and correct those of real dice."""
