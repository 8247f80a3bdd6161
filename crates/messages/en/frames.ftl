### What happens in each second, and what stands on a board.
