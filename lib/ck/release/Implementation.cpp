// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/release/Implementation.h"
#include "ck/Templates.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;

namespace tilelint::ck {

static bool isOfCK(StringRef Path,
                   llvm::function_ref<bool(const std::string &)> Exists) {
  constexpr StringRef Headers = "include/ck";
  size_t At = Path.rfind(Headers);
  if (At == StringRef::npos || Path.contains("/tensor_operation_instance/"))
    return false;
  StringRef Root = Path.take_front(At), Rest = Path.substr(At + Headers.size());
  if (Rest.starts_with("_tile/"))
    return Exists((Root + "include/ck_tile/core.hpp").str());
  // A checkout keeps its library's headers apart.
  Root.consume_back(Rest.starts_with("/library/") ? "library/" : "");
  return Rest.starts_with("/") && Exists((Root + "include/ck/ck.hpp").str());
}

bool isImplementationFile(StringRef Path) {
  return isOfCK(Path, [](const std::string &Marker) {
    return llvm::sys::fs::exists(Marker);
  });
}

bool isImplementation(FileID File, const SourceManager &SM) {
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return Entry && isOfCK(Entry->getName(), [&](const std::string &Marker) {
           return SM.getFileManager().getOptionalFileRef(Marker).has_value();
         });
}

/// People tune in the namespace of CK's instances too.
bool isLibraryCode(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  SourceLocation Loc = SM.getExpansionLoc(D.getLocation());
  return !isDeclaredUnder(D, "ck::tensor_operation::device::instance") &&
         (SM.isInSystemHeader(Loc) || isImplementation(SM.getFileID(Loc), SM) ||
          (isDeclaredUnder(D, "ck") && !SM.isInMainFile(Loc)));
}

bool namesCheckedTemplate(StringRef Code) {
  for (size_t At = 0; (At = Code.find("Device")) != StringRef::npos;) {
    StringRef Name = Code.substr(At).take_while(
        [](char C) { return isAsciiIdentifierContinue(C); });
    Code = Code.substr(At + Name.size());
    if (Code.ltrim().starts_with("<") && templateNamed(Name))
      return true;
  }
  return false;
}

} // namespace tilelint::ck
