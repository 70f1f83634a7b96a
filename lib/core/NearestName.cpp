// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/NearestName.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint {

/// Longer than any valid name.
static constexpr size_t MaxNameLength = 80;

StringRef nearestName(StringRef Given, ArrayRef<StringRef> Valid) {
  if (Given.size() > MaxNameLength)
    return "";
  StringRef Nearest;
  // In half steps, so that swapped letters are nearer than other ones.
  unsigned Best = 2 * std::max<unsigned>(2, (Given.size() + 1) / 3) + 1;
  for (StringRef Name : Valid) {
    unsigned Edits = Given.edit_distance_insensitive(Name);
    // A long name that is cut short is as near as a typo.
    if (Name.starts_with_insensitive(Given) && 2 * Given.size() >= Name.size())
      Edits = std::min(Edits, 1U);
    unsigned Distance =
        2 * Edits -
        (Edits != 0 && std::is_permutation(Given.begin(), Given.end(),
                                           Name.begin(), Name.end()));
    if (Distance < Best && Edits < Name.size()) {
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
