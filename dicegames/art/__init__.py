"""Internal. Pictures and sounds, made by code: data in, pixels or samples out."""
