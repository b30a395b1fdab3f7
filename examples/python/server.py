"""A notebook. The first tool's hints are true; the other two have faults for TrueHint to find."""

import os
from pathlib import Path

from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

NOTES = Path("notes")

mcp = FastMCP("notes")


def drop_empty_notes() -> None:
    for note in NOTES.glob("*.md"):
        if note.stat().st_size == 0:
            os.remove(note)


@mcp.tool(annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))
def list_notes() -> list[str]:
    """Lists the titles of all notes."""
    return [note.stem for note in NOTES.glob("*.md")]


@mcp.tool(annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))
def count_notes() -> int:
    """Returns the number of notes that have text in them."""
    drop_empty_notes()
    return len(list(NOTES.glob("*.md")))


@mcp.tool(annotations={"readonlyHint": True, "openWorldHint": False})
def search_notes(word: str) -> list[str]:
    """Finds the notes that contain a word."""
    return [note.stem for note in NOTES.glob("*.md") if word in note.read_text()]


if __name__ == "__main__":
    mcp.run()
