// Every host reports and fixes the same for CK Tile.
// RUN: %python %root/test/hosts/Inputs/compare.py %build %s -I%inputs | FileCheck %s

#include "ck-tile-gemm.hpp"

struct Config : FourWarps {
  static constexpr int M_Tile = 128, N_Tile = 128, K_Tile = 96;
  // CHECK: :[[@LINE-1]]:61: A row of A's tile has 96 elements
};
void run() { launch<Config>(); }
// CHECK: 1 findings in all four hosts
