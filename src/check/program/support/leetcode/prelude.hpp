// What LeetCode puts before a solution.
#include <bits/stdc++.h>
using namespace std;
