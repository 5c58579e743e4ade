"""Internal. What is kept on disk, and the files that people bring and take away."""
