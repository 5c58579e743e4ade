"""Internal. The nodes that scenes are made of."""
