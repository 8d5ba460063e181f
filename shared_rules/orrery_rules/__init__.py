"""The games as pure integer code: no hardware, pixel, clock or human language."""
