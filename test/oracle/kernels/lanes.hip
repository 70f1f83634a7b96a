// Each kernel counts the lanes that get what they should.
// RUN: %run-on gfx1100 permutes:64 rows:64 votes:64 | FileCheck %s --match-full-lines

// CHECK: permutes: 64
KERNEL(permutes) {
  int L = thread(), Wave = L & 32;
  total(Out, AMD(readfirstlane)(L) == Wave && AMD(readlane)(L, 5) == Wave + 5 &&
                 AMD(ds_bpermute)(4 * (L + 1), L) == Wave + (L + 1) % 32 &&
                 AMD(ds_permute)(4 * (L + 1), L) == Wave + (L + 31) % 32 &&
                 AMD(ds_swizzle)(L, 0x101F) == (L ^ 4) && AMD(ds_swizzle)(L, 0x801B) == (L ^ 3));
}

// CHECK: rows: 64
KERNEL(rows) {
  int L = thread();
  int Shifted = AMD(update_dpp)(-1, L, 0x112, 15, 15, false), Masked = AMD(update_dpp)(-1, L, 0x140, 2, 15, true);
  total(Out, AMD(permlanex16)(0, L, 0x76543210, 0xFEDCBA98, false, false) == (L ^ 16) &&
                 AMD(permlane16)(0, L, 0x89ABCDEF, 0x01234567, false, false) == (L ^ 15) &&
                 AMD(mov_dpp8)(L, 022222222) == L / 8 * 8 + 2 && Shifted == (L % 16 < 2 ? -1 : L - 2) &&
                 Masked == (L & 16 ? L ^ 15 : -1));
}

// CHECK: votes: 64
KERNEL(votes) {
  unsigned Votes = AMD(ballot_w32)(thread() % 2 && thread() < 40);
  total(Out, Votes == (thread() < 32 ? 0xAAAAAAAA : 0xAA) && AMD(mbcnt_lo)(~0u, 1) == thread() % 32 + 1);
}
