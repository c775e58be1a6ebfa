// The search of data/textbook.ts in C++.
// Usage: textbook SIDE MILLISECONDS < cells, as 32-bit integers, one board after another.
// Prints the microseconds that a search takes, then each board's answer.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

using Board = std::vector<std::vector<int>>;
using Clock = std::chrono::steady_clock;

int leastMoves(const Board& board) {
  const int side = board.size();
  const int last = side * side;
  std::vector<int> moves(last + 1, -1);
  std::queue<int> queue;
  moves[1] = 0;
  for (queue.push(1); !queue.empty(); queue.pop()) {
    const int from = queue.front();
    for (int landed = from + 1; landed <= std::min(from + 6, last); landed++) {
      const int rowsBelow = (landed - 1) / side;
      const int along = (landed - 1) % side;
      const int cell = board[side - 1 - rowsBelow][rowsBelow % 2 == 0 ? along : side - 1 - along];
      const int to = cell == -1 ? landed : cell;
      if (moves[to] != -1) continue;
      moves[to] = moves[from] + 1;
      if (to == last) return moves[to];
      queue.push(to);
    }
  }
  return moves[last];
}

std::vector<Board> readBoards(size_t side) {
  std::vector<Board> boards;
  std::vector<int> row(side);
  while (std::fread(row.data(), sizeof(int), side, stdin) == side) {
    if (boards.empty() || boards.back().size() == side) boards.emplace_back();
    boards.back().push_back(row);
  }
  return boards;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::vector<Board> boards = readBoards(std::atoi(argv[1]));
  const std::chrono::milliseconds duration(std::atoi(argv[2]));

  // This first pass also warms the caches and the allocator.
  std::vector<int> answers;
  for (const Board& board : boards) answers.push_back(leastMoves(board));

  long searches = 0;
  const auto started = Clock::now();
  do {
    for (size_t i = 0; i < boards.size(); i++) {
      if (leastMoves(boards[i]) != answers[i]) return 1;
    }
    searches += boards.size();
  } while (Clock::now() - started < duration);
  const std::chrono::duration<double, std::micro> elapsed = Clock::now() - started;

  std::printf("%f", elapsed.count() / searches);
  for (const int answer : answers) std::printf(" %d", answer);
}
