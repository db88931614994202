"""What stands in the corners of the room: the boards, the memory aid and the tools."""
