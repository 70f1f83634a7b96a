// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/JSONText.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace tilelint {

bool nestsTooDeeply(StringRef JSON) {
  if (JSON.count('[') + JSON.count('{') <= MaxNesting)
    return false;
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < JSON.size(); ++I) {
    char C = JSON[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else if (C == ']' || C == '}')
      --Depth;
    else if ((C == '[' || C == '{') && ++Depth > MaxNesting)
      return true;
  }
  return false;
}

std::string jsonText(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

} // namespace tilelint
