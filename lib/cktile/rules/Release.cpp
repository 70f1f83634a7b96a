// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/rules/Release.h"
#include "llvm/ADT/STLExtras.h"

namespace tilelint::cktile {

bool WarpGemm::covers(const WarpGemm &Wanted) const {
  using G = WarpGemm;
  for (Int G::*Part : {&G::M, &G::N, &G::K, &G::A, &G::B, &G::Acc,
                       &G::TransposeC, &G::SwizzleA, &G::Sparse, &G::Accesses})
    if (this->*Part != Wanted.*Part && this->*Part != Any &&
        Wanted.*Part != Any)
      return false;
  return true;
}

static std::vector<WarpGemm> standardWarpGemms() {
  constexpr Int Any = WarpGemm::Any, F32 = Int(DataType::F32),
                F16 = Int(DataType::F16), BF16 = Int(DataType::BF16),
                F8 = Int(DataType::F8), BF8 = Int(DataType::BF8),
                I8 = Int(DataType::I8), I32 = Int(DataType::I32);
  std::vector<WarpGemm> All = {{F32, F32, F32, 16, 16, 4},
                               {F32, F32, F32, 16, 16, 16, Any},
                               {F16, F16, F32, 32, 32, 16, 0, 0, 1},
                               {F16, F16, F32, 16, 16, 32, 0, 0, 1},
                               {F8, BF8, F32, 16, 16, 32},
                               {F8, BF8, F32, 32, 32, 32},
                               {Any, Any, F32, 16, 16, 128, 0, 0, 0, Any},
                               {I8, I8, I32, 32, 32, 16, Any},
                               {I8, I8, I32, 16, 16, 32, Any},
                               {I8, I8, I32, 16, 16, 16, Any}};
  for (Int T : {F16, BF16})
    All.insert(All.end(), {{T, T, F32, 32, 32, 8, Any, Any},
                           {T, T, F32, 32, 32, 16, Any, Any},
                           {T, T, F32, 32, 32, 16, Any, 0, 0, 2},
                           {T, T, F32, 16, 16, 16, Any},
                           {T, T, F32, 16, 16, 32, Any},
                           {T, T, F32, 16, 16, 32, Any, 0, 0, 2},
                           {T, T, F32, 4, 64, 16},
                           {T, T, F32, 64, 4, 16}});
  for (Int A : {F8, BF8}) {
    All.insert(All.end(), {{A, A, F32, 32, 32, 32},
                           {A, A, F32, 16, 16, 32, Any},
                           {A, A, F32, 16, 16, 64, Any}});
    for (Int B : {F8, BF8})
      All.insert(All.end(), {{A, B, F32, 32, 32, 16, Any},
                             {A, B, F32, 32, 32, 64},
                             {A, B, F32, 32, 32, 64, 0, 0, 0, 4},
                             {A, B, F32, 16, 16, 16, Any},
                             {A, B, F32, 16, 16, 128, 1, 0, 0, Any}});
  }
  return All;
}

const Release &Release::standard() {
  static const Release January{standardWarpGemms()};
  return January;
}

} // namespace tilelint::cktile
