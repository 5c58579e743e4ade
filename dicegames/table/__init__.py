"""Internal. A game in progress: its record, its dice, undo, and who controls each seat."""
