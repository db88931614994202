"""The game's pictures. Every size is in device pixels: the caller sets the pixel ratio."""
