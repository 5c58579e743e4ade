"""The Bobing bowl, and the pages of its host."""
