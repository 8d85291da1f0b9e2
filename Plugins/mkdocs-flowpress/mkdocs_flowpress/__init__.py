"""Draws the diagrams of an MkDocs site with the `flowpress` command."""
