"""The Pickomino table."""
