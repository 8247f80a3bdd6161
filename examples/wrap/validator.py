"""What format.txt cannot say."""

import sys

input()
apples = [input() for _ in range(int(input()))]
seconds = [int(input().split()[0]) for _ in range(int(input()))]
if len(set(apples)) < len(apples) or "1 1" in apples:
    sys.exit("an apple lies on another, or on the snake")
if seconds != sorted(set(seconds)):
    sys.exit("the turns' seconds do not rise")
