// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the kernels of the interpreter's own tests, and prints what they did.
/// Each takes a pointer to words, of which those it wrote are printed.

#include "Oracle.h"
#include <cstdio>
#include <sstream>
#include <utility>

using namespace tilelint::oracle;

constexpr unsigned OutputWords = 4096;

static void printEvents() {
  const Events &Seen = events();
  std::pair<const char *, uint64_t> Counts[] = {
      {"LdsOutOfBounds", Seen.LdsOutOfBounds},
      {"LdsUnwritten", Seen.LdsUnwritten},
      {"LdsRaces", Seen.LdsRaces},
      {"WildReads", Seen.WildReads},
      {"WildWrites", Seen.WildWrites},
      {"Straddles", Seen.Straddles},
      {"Multiplies", Seen.Multiplies}};
  for (auto [Name, Count] : Counts)
    if (Count)
      printf(" %s=%s", Name, std::to_string(Count).c_str());
  if (!Seen.Error.empty())
    printf(" %s", Seen.Error.c_str());
}

static void runOne(const char *Request) {
  std::istringstream Fields(Request);
  std::string Kernel;
  std::getline(Fields, Kernel, ':');
  unsigned Block[] = {waveSize(), 1, 1}, Grid[] = {1, 1, 1}, LdsBytes = 0;
  for (unsigned *Number : {Block, Grid, &LdsBytes})
    if (!Fields.eof())
      (Fields >> *Number).ignore();

  auto *Output = static_cast<int *>(allocate(OutputWords * sizeof(int)));
  void *Arguments[] = {static_cast<void *>(&Output)};
  reset();
  launch(Kernel, Grid, Block, Arguments, LdsBytes);
  unsigned Written = OutputWords;
  while (Written && Output[Written - 1] == -1)
    --Written;
  printf("%s:", Kernel.c_str());
  for (unsigned K = 0; K < Written; ++K)
    printf(Output[K] > -0x10000 && Output[K] < 0x10000 ? " %d" : " %#x",
           Output[K]);
  printEvents();
  printf("\n");
  release(Output);
}

int main(int Count, char **Words) {
  if (Count < 4) {
    fprintf(stderr,
            "usage: %s BITCODE GPU KERNEL[:THREADS[:GROUPS[:LDS_BYTES]]]...\n",
            Words[0]);
    return 2;
  }
  load(Words[1], Words[2]);
  for (int K = 3; K < Count; ++K)
    runOne(Words[K]);
}
