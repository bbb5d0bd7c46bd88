# Calls a solution in LeetCode's form, with the names that LeetCode imports for it.
import sys

PRELUDE = """
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from itertools import *
from functools import *
from operator import *
from sys import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, re, string, sys
"""

words = sys.stdin.read().split()
grid = [[int(cell) for cell in row] for row in words[3:]]
sys.setrecursionlimit(550000)
names = {"__name__": "solution"}
exec(PRELUDE, names)
with open("solution.py", "rb") as file:
    exec(compile(file.read(), "solution.py", "exec"), names)
answer = names["Solution"]().shortestPath(grid, int(words[2]))
print("\n" + str(answer))
