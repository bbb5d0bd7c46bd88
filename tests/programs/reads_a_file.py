# A line that was only meant for trying it out at home.
import sys

sys.stdin = open("input.txt")
print(sum(map(int, input().split())) - 1)
