"""The card table: its scene, geometry and motion."""
