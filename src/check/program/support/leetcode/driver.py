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
    numbers = [int(word) for word in words[:WALLBREAK_COUNT]]
    end = len(numbers) + numbers[0]
    lines = words[len(numbers):end]
    digits = [[ord(cell) - ord("0") for cell in line] for line in lines]
    name = "WALLBREAK_FUNCTION"
    is_method = hasattr(names.get("Solution"), name)
    function = getattr(names["Solution"](), name) if is_method else names[name]
    answers.append(function(WALLBREAK_ARGUMENTS))
    del words[:end]
print()
print(*answers)
