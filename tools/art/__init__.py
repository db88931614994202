"""The drawings behind the SVG files in resources/. Run ``python -m tools.make_art`` after a change."""
