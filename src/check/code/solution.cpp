// A breadth-first search over the cell and all that a searcher carries.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

WALLBREAK_READER
using Tiles = initializer_list<WALLBREAK_CELL>;

struct Offset {
    int down, right;
};

struct Searcher {
    int r, c;
    array<int, WALLBREAK_VARIABLES> carried;
};

// How many values each thing that is carried can have.
array<int, WALLBREAK_VARIABLES> sizes;
vector<bool> visited;
vector<Searcher> next_frontier;

bool stands_on(int r, int c, Tiles tiles) {
    return find(tiles.begin(), tiles.end(), grid[r][c]) != tiles.end();
}

// Moves a searcher, and says whether it is still on the grid.
bool advance(Searcher& s, Offset by) {
    s.r += by.down;
    s.c += by.right;
    return 0 <= s.r && s.r < N && 0 <= s.c && s.c < M;
}

// Whether a move finds only these tiles exactly on its line.
bool passes_only(const Searcher& s, Offset by, Tiles tiles) {
    int parts = gcd(abs(by.down), abs(by.right));
    for (int i = 1; i < parts; i++) {
        if (!stands_on(s.r + by.down / parts * i, s.c + by.right / parts * i, tiles)) return false;
    }
    return true;
}

// The bit of the letter on a cell. Each list has the tiles that stand for one letter.
int bit_at(int r, int c, initializer_list<Tiles> letters) {
    int bit = 1;
    for (Tiles tiles : letters) {
        if (stands_on(r, c, tiles)) return bit;
        bit *= 2;
    }
    return 0;
}

// The bits of all those letters that the grid has.
int bits_in_grid(initializer_list<Tiles> letters) {
    int bits = 0;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < M; c++) bits |= bit_at(r, c, letters);
    }
    return bits;
}

void visit(const Searcher& s) {
    size_t index = size_t(s.r) * M + s.c;
    for (size_t i = 0; i < sizes.size(); i++) index = index * sizes[i] + s.carried[i];
    if (visited[index]) return;
    visited[index] = true;
    next_frontier.push_back(s);
}

void try_moves(const Searcher& now) {
WALLBREAK_MOVES}

int search() {
    sizes = {WALLBREAK_SIZES};
    size_t states = size_t(N) * M;
    for (int size : sizes) states *= size;
    visited.assign(states, false);
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < M; c++) {
            if (WALLBREAK_START) visit({r, c, {WALLBREAK_AT_FIRST}});
        }
    }
WALLBREAK_WANTED    for (int moves = 0; WALLBREAK_GOES_ON; moves++) {
        vector<Searcher> frontier;
        frontier.swap(next_frontier);
        for (const Searcher& now : frontier) {
            int r = now.r, c = now.c;
            if (WALLBREAK_GOAL) return WALLBREAK_LENGTH;
            try_moves(now);
        }
    }
    return -1;
}

int main() {
    read_input();
    WALLBREAK_PRINTING
}
