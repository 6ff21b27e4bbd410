// Mazescope compiles this around a C solution, to call it as the judge would.
//
// The compiler is given:
//   MAZESCOPE_GRID      "numbers", "characters" or "strings": what the grid is made of
//   MAZESCOPE_PLACES    how many pairs follow the grid
//   MAZESCOPE_BREAKS    1 if a number follows the grid, and otherwise 0
//   MAZESCOPE_ANSWER    a statement that calls the solution with the variables below, and writes its answer
//   MAZESCOPE_PRELUDE   defined to supply the headers that LeetCode does
// app/debugger/languages/workbench.hpp describes the input and the output.
// driver.cpp describes MAZESCOPE_COPIES and MAZESCOPE_SOLUTION.
#ifndef MAZESCOPE_SOLUTION
#ifdef MAZESCOPE_PRELUDE
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#if __has_include("uthash.h")  // Only for LeetCode.
#include "uthash.h"
#endif
#endif
#include <stdio.h>
#include <stdlib.h>

// These come before the solution, whose macros may take any name.

struct mazescope_grid {
  int height;
  int* widths;
  int** numbers;
  char** characters;
};

static void mazescope_add_row(struct mazescope_grid* grid, const int* cells, int width) {
  const int row = grid->height++;
  grid->widths = realloc(grid->widths, grid->height * sizeof *grid->widths);
  grid->numbers = realloc(grid->numbers, grid->height * sizeof *grid->numbers);
  grid->characters = realloc(grid->characters, grid->height * sizeof *grid->characters);
  grid->widths[row] = width;
  grid->numbers[row] = calloc(width, sizeof(int));
  grid->characters[row] = calloc(width + 1, 1);
  for (int col = 0; col < width; ++col) {
    grid->numbers[row][col] = cells[col];
    grid->characters[row][col] = (char)cells[col];
  }
}

// Reads one line of JSON. At the end of the input, the grid has no rows.
static struct mazescope_grid mazescope_read_grid(void) {
  static int cells[1 << 15];
  struct mazescope_grid grid = {0};
  char symbol = 0;
  for (int goes_on = scanf(" %c", &symbol) == 1; goes_on; goes_on = getchar() == ',') {
    int width = 0;
    getchar();  // The row's opening bracket or quote.
    if (MAZESCOPE_GRID[0] == 's') {
      while ((symbol = (char)getchar()) != '"') cells[width++] = symbol;
    } else if (MAZESCOPE_GRID[0] == 'c') {
      while (scanf("\"%c\"", &symbol) == 1 && (cells[width++] = symbol, getchar() == ',')) continue;
    } else {
      while (scanf("%d", &cells[width++]) == 1 && getchar() == ',') continue;
    }
    mazescope_add_row(&grid, cells, width);
  }
  return grid;
}

static inline void mazescope_write_number(long long number) { printf("\nmazescope-answer %lld\n", number); }
static inline void mazescope_write_boolean(long long truth) {
  printf("\nmazescope-answer %s\n", truth ? "true" : "false");
}

// Writes `numbers`, or else `characters`.
static inline void mazescope_write_table(int** numbers, char** characters, int height, const int* widths) {
  printf("\nmazescope-answer [");
  for (int row = 0; row < height; ++row) {
    printf(row > 0 ? ",[" : "[");
    for (int col = 0; col < widths[row]; ++col) {
      if (col > 0) putchar(',');
      numbers != NULL ? printf("%d", numbers[row][col]) : printf("\"%c\"", characters[row][col]);
    }
    putchar(']');
  }
  printf("]\n");
}

#ifndef MAZESCOPE_COPIES
#define MAZESCOPE_SOLUTION "solution.c"
#endif
#endif

#ifdef MAZESCOPE_SOLUTION
// A solution may have a main of its own.
#define main solution_main
#include MAZESCOPE_SOLUTION
#undef main
#undef int

// A call that does not fit the solution must not compile.
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"

int main(void) {
  for (struct mazescope_grid given_grid; (given_grid = mazescope_read_grid()).height > 0;) {
    int given_places[2][2];
    for (int i = 0; i < MAZESCOPE_PLACES && scanf(" [%d,%d]", &given_places[i][0], &given_places[i][1]) == 2;)
      ++i;
    int given_breaks = 0;
    if (MAZESCOPE_BREAKS && scanf("%d", &given_breaks) != 1) return 1;
    // The solution may change the widths that it is given.
    int* given_widths = malloc(given_grid.height * sizeof(int));
    for (int i = 0; i < given_grid.height; ++i) given_widths[i] = given_grid.widths[i];
    int returned_height = 0;
    int* returned_widths = NULL;
    MAZESCOPE_ANSWER;
    fflush(stdout);
  }
  return 0;
}
#endif
