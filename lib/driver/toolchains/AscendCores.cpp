// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/AscendCores.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::ascend {

static constexpr Device Devices[] = {
    {"a2a3", "c220", 220, 2201, {"ascend910b", "ascend910_93"}},
    {"a5", "c310", 310, 3510, {"ascend950", "ascend910_95"}},
    {"a6", "920r1", 920, 9201},
    {"kirin9030", "l311", 311, 3113},
    {"kirindev0000", "l510", 510, 5101},
    {"kirinx90", "l300", 300, 3003}};

const Device *deviceNamed(StringRef Name) {
  const Device *Found = find_if(Devices, [&](const Device &D) {
    return Name.equals_insensitive(D.Name);
  });
  return Found == std::end(Devices) ? nullptr : Found;
}

const Device &deviceOf(StringRef Value) {
  Value.consume_front_insensitive("dav-");
  StringRef Word = Value.split('-').first;
  for (const Device &D : Devices)
    if (Word.equals_insensitive(D.Core) || Word.equals_insensitive(D.Name) ||
        Word == utostr(D.Architecture) || any_of(D.Chips, [&](StringRef Chip) {
          return !Chip.empty() && Word.starts_with_insensitive(Chip);
        }))
      return D;
  static constexpr Device Unknown;
  return Unknown;
}

std::vector<std::string> macrosOf(const Device &For, Core Kind) {
  std::string Family = "-D__DAV_" + For.Core.upper() + "_";
  std::vector<std::string> Flags = {
      "-D__CCE__", "-D__CCE_AICORE__=" + utostr(For.Generation),
      "-D__NPU_ARCH__=" + utostr(For.Architecture), Family + "_"};
  if (Kind != Core::Cube)
    Flags.insert(Flags.end(), {"-D__DAV_VEC__", Family + "VEC__"});
  if (Kind != Core::Vector)
    Flags.insert(Flags.end(), {"-D__DAV_CUBE__", Family + "CUBE__"});
  return Flags;
}

std::vector<std::string> peerMacrosOf(const Device &For, Core Kind) {
  std::vector<std::string> Flags;
  for (StringRef Own : macrosOf(For, Kind))
    Flags.push_back("-U" + Own.drop_front(2).split('=').first.str());
  append_range(Flags,
               macrosOf(For, Kind == Core::Cube ? Core::Vector : Core::Cube));
  return Flags;
}

std::vector<std::string> customaryMacrosOf(const Device &For) {
  return {For.Name == "a2a3" ? "-DMEMORY_BASE" : "-DREGISTER_BASE",
          "-DPTO_NPU_ARCH_" + For.Name.upper() + "="};
}

} // namespace tilelint::ascend
