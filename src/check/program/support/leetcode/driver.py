# Calls a solution in LeetCode's form, with the names that LeetCode imports for it.
import sys

PRELUDE = """
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict
import bisect, collections, copy, datetime, functools, heapq, io, itertools, json, math, operator
import queue, random, re, statistics, string, sys
"""

words = sys.stdin.read().split()
sys.setrecursionlimit(550000)
names = {"__name__": "solution"}
exec(PRELUDE, names)
with open("wallbreak_main.py", "rb") as file:
    exec(compile(file.read(), "wallbreak_main.py", "exec"), names)
answers = []
while words:
    end = 3 + int(words[0])
    grid = [[int(cell) for cell in row] for row in words[3:end]]
    answers.append(names["Solution"]().shortestPath(grid, int(words[2])))
    del words[:end]
print()
print(*answers)
