// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any line that is not blank gets one line of JSON back.

#include "cktile/rows/Rows.h"

using namespace llvm;
using namespace tilelint;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::string Out;
  raw_string_ostream OS(Out);
  StringRef Line(reinterpret_cast<const char *>(Data), Size);
  auto OfCKTile = [](const json::Object &Fields, json::OStream &Answer) {
    return cktile::answerRow(Fields, {}, {}, Answer);
  };
  if (rows::answer(Line, 1, {}, {}, OS, OfCKTile) == rows::Outcome::Blank)
    return 0;
  if (Out.find('\n') != Out.size() - 1 || !expectedToOptional(json::parse(Out)))
    __builtin_trap();
  return 0;
}
