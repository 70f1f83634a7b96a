// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "report/Spelling.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint {

/// Longer than any valid name.
static constexpr size_t MaxNameLength = 80;

StringRef nearestName(StringRef Given, ArrayRef<StringRef> Valid) {
  if (Given.size() > MaxNameLength)
    return "";
  StringRef Nearest;
  unsigned Best = std::max<unsigned>(2, (Given.size() + 1) / 3) + 1;
  for (StringRef Name : Valid) {
    unsigned Distance = Given.edit_distance_insensitive(Name);
    if (Distance < Best && Distance < Name.size()) {
      Best = Distance;
      Nearest = Name;
    }
  }
  return Nearest;
}

Error unknownName(StringRef Kind, StringRef Given, ArrayRef<StringRef> Valid,
                  StringRef Hint) {
  std::string Message;
  raw_string_ostream OS(Message);
  OS << "unknown " << Kind << " '";
  printEscapedString(Given.take_front(MaxNameLength), OS);
  OS << (Given.size() > MaxNameLength ? "...'" : "'");
  if (StringRef Nearest = nearestName(Given, Valid); !Nearest.empty())
    OS << "; did you mean '" << Nearest << "'?";
  OS << " (" << (Hint.empty() ? "valid: " + join(Valid, ", ") : Hint.str())
     << ')';
  return createStringError(Message);
}

} // namespace tilelint
