"""The save file. Every press may read its blocks and its catalog; it is seldom written."""
