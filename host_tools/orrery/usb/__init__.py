"""Looking after a box over its USB serial port."""
