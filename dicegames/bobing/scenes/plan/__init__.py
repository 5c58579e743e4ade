"""These pages plan an evening: its guests, its prizes and its rules."""
