// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The one path from a finding to a host.

#ifndef TILELINT_CORE_REPORTER_H
#define TILELINT_CORE_REPORTER_H

#include "core/Finding.h"
#include "core/Options.h"
#include "core/Suppressions.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Twine.h"

namespace tilelint {

struct Unit;

/// An instance or call that was not judged.
struct Skip {
  clang::SourceLocation Loc;
  /// The summary groups skips by this, so it names nothing particular.
  std::string Reason;
  /// The template, operation or GPU that it concerns. May be empty.
  std::string Subject;
  /// Only some rules did not run, so it counts as checked too.
  bool IsPartial = false;
  /// The template around it, if it is skipped for want of an instance. Another
  /// compile may have one that discards it.
  clang::SourceLocation Template = {};
};

/// A host's end of the path.
class Sink {
public:
  virtual ~Sink() = default;
  virtual void emit(const Finding &F) = 0;
  /// Whether to emit a finding again for each other set of values.
  virtual bool wantsRepeats() const { return false; }
  /// Whether \c checked and \c skipped are of any use.
  virtual bool wantsCounts() const { return false; }
  /// The instance or call written at this location was checked. May repeat.
  virtual void checked(clang::SourceLocation) {}
  virtual void instantiated(clang::SourceLocation) {}
  /// Whether one use of the text at this location has a kernel for a target.
  virtual void runs(clang::SourceLocation, llvm::StringRef /*Target*/, bool) {}
  virtual bool wantsLegalUses() const { return false; }
  /// A use of the text at this location breaks no rule. \p Values is a hash of
  /// its arguments, by which a fix can be shown to leave it alone.
  virtual void legal(clang::SourceLocation, uint64_t /*Values*/) {}
  /// May repeat.
  virtual void skipped(const Skip &) {}
  /// The file uses a library in a form of which nothing can be checked.
  virtual void cannotCheck(clang::SourceLocation, llvm::StringRef /*Why*/) {}
  /// The parameters whose arguments no fix may change.
  virtual llvm::ArrayRef<std::string> keptNames() const { return {}; }
  /// Whether the user has just changed this text, so that a fix must keep it.
  virtual bool isChanged(clang::FileID, unsigned /*Begin*/, unsigned /*End*/) {
    return false;
  }
  /// A compile that was analysed while it was parsed has no more findings.
  virtual void finished(const Unit &) {}
};

class NullSink : public Sink {
  void emit(const Finding &) override {}
};

/// Drops findings that are disabled, suppressed, repeated or in system headers.
class Reporter {
public:
  Reporter(const clang::SourceManager &SM, const Options &Opts, Sink &Host)
      : SM(SM), Opts(Opts), Host(Host) {}

  /// Whether \p F would reach the host. Only its rule, locations and
  /// values are read, so ask before computing notes and fixes.
  bool wants(const Finding &F);
  void report(const Finding &F);

  bool wantsCounts() const { return Host.wantsCounts(); }
  void checked(clang::SourceLocation Loc);
  void runs(clang::SourceLocation Loc, llvm::StringRef Target, bool HasKernel);
  /// An instance of this template has been checked.
  void instantiated(clang::SourceLocation Template) {
    Host.instantiated(Template);
  }
  bool wantsLegalUses() const { return Host.wantsLegalUses(); }
  void legal(clang::SourceLocation Loc, uint64_t Values) {
    Host.legal(Loc, Values);
  }
  void skipped(const Skip &Unjudged);
  void skipped(clang::SourceLocation Loc, const llvm::Twine &Reason,
               llvm::StringRef Subject = "") {
    skipped({Loc, Reason.str(), Subject.str()});
  }
  void cannotCheck(clang::SourceLocation Loc, const llvm::Twine &Why) {
    Host.cannotCheck(Loc, Why.str());
  }

  llvm::ArrayRef<std::string> keptNames() const { return Host.keptNames(); }
  bool isChanged(clang::CharSourceRange Range);

  const Options &options() const { return Opts; }
  bool hasReported() const { return !Reported.empty(); }

private:
  using Key = std::tuple<const Rule *, clang::SourceLocation,
                         clang::SourceLocation, uint64_t>;

  Key keyOf(const Finding &F) const;
  bool isSuppressed(clang::SourceLocation Loc, const Rule &R);

  const clang::SourceManager &SM;
  const Options &Opts;
  Sink &Host;
  llvm::DenseSet<Key> Reported;
  llvm::DenseMap<clang::FileID, Suppressions> Comments;
};

} // namespace tilelint

#endif // TILELINT_CORE_REPORTER_H
