// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Waits.h"
#include "pto/report/Notes.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

void describeWait(const UnmatchedWait &Unmatched, const Survey &Code,
                  Finding &F) {
  SmallVector<std::string, 3> Words;
  for (auto [Number, Argument] :
       llvm::zip(Unmatched.Arguments, Unmatched.Wait->arguments())) {
    StringRef Name = enumeratorName(Argument->IgnoreImpCasts()->getType(),
                                    llvm::APSInt::get(Number));
    Words.push_back(Name.empty() ? std::to_string(Number) : Name.str());
  }
  F.Values = llvm::join(Words, " ") + " in " +
             Unmatched.Kernel->getQualifiedNameAsString();
  F.Message = "wait_flag from " + Words[0] + " to " + Words[1] +
              (Words.size() > 2 ? " for " + Words[2] : "") +
              " is never answered: the kernel waits for " +
              (Words.size() > 2 ? "this flag" : "flags between these pipes") +
              " more often than it sets " + (Words.size() > 2 ? "it" : "them");
  if (Unmatched.Place != Unmatched.Wait)
    F.Notes.push_back({Unmatched.Wait->getBeginLoc(), "the wait is here"});
  noteInstantiations(Unmatched.Enclosing, Code, F);
}

} // namespace tilelint::pto
