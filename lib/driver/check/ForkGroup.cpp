// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/ForkGroup.h"
#include "core/ast/Visibility.h"
#include "driver/check/Child.h"
#include "driver/check/Preamble.h"

using namespace llvm;

namespace tilelint {

FileResult failedResult(Error Why) {
  FileResult Result;
  Result.Failure = toString(std::move(Why));
  return Result;
}

namespace {

/// Each file loads its own part of a preamble, where all share parsed headers.
constexpr size_t MaxFilesAfterPreamble = 12;

/// Runs one pass over files of a group, each in a process of its own.
class PassRunner : GroupPass {
public:
  PassRunner(GroupPass Work, std::set<size_t> Pending,
             function_ref<void(FileResult)> Deliver)
      : GroupPass(Work), Pending(std::move(Pending)), Deliver(Deliver) {}

  void run() {
    if (Kept && Group.Macros.empty() &&
        Group.Files.size() <= MaxFilesAfterPreamble)
      sharePreamble();
    share(Group.Tree);
    if (!Group.Tree.Branches.empty())
      shareInWrittenOrder(Group.Tree);
    // Sharing gave no result for these.
    for (size_t Index : std::set(Pending))
      checkAlone(Index);
  }

private:
  void sharePreamble() {
    ForkTree Whole{{}, Group.Tree.Files, {Group.Tree}};
    Root = &Whole;
    if (!forkFor(Whole))
      return;
    SmallVector<StringRef> Paths;
    for (const Source *File : Group.Files)
      Paths.push_back(File->Path);
    Preamble Start(P, Paths, Settings.Start, *Kept);
    if (!Start.isReady() && !(MakesPreamble && Start.canBeMade()))
      Child::exit();
    Start.parse(
        [&](const ParsedHeaders &) {
          if (Node != Root)
            return branchOut();
          Child::liftTimeLimit();
          if (forkFor(Group.Tree))
            return Continuation(Group.Tree.Shared);
          Start.finish();
          Child::exit();
        },
        [&](const ParsedFile &Parsed) { answer(Parsed); });
    Child::exit();
  }

  void share(const ForkTree &Tree) {
    Root = &Tree;
    if (Tree.Shared.Headers.empty() || !forkFor(Tree))
      return;
    SharedHeaders First = Tree.Shared;
    First.Macros = Group.Macros;
    parseAfterHeaders(
        P, First, Settings.Start,
        [this](const ParsedHeaders &) { return branchOut(); },
        [&](const ParsedFile &Parsed) { answer(Parsed); });
    Child::exit();
  }

  /// Some of CK's headers compile only after others that they do not include.
  void shareInWrittenOrder(const ForkTree &Tree) {
    for (const ForkTree &Branch : Tree.Branches)
      shareInWrittenOrder(Branch);
    if (Tree.Branches.empty() && numPending(Tree) > 1)
      share(Tree);
  }

  size_t numPending(const ForkTree &Tree) const {
    return count_if(Tree.Files,
                    [&](size_t Index) { return Pending.count(Index); });
  }

  /// Hands \p Result to the parent process, or out of the first one.
  void report(FileResult Result) {
    Pending.erase(Result.Index);
    if (Self.isThisProcess())
      Self.send(std::move(Result));
    else
      Deliver(std::move(Result));
  }

  /// Returns true in the new process, which is to parse the headers of \p Tree.
  bool forkFor(const ForkTree &Tree) {
    if (numPending(Tree) == 0)
      return false;
    Child Process = Child::fork(Settings.Timeout);
    if (Process.isThisProcess()) {
      Self = Process;
      Node = &Tree;
      return true;
    }
    while (std::optional<FileResult> Sent = Process.receive())
      report(std::move(*Sent));
    FileResult Hang = failedResult(Process.wait());
    // The headers would hang again for each file.
    Hang.HasTimedOut = Process.hasTimedOut();
    for (size_t Index : Tree.Files)
      if (Hang.HasTimedOut && Pending.count(Index)) {
        Hang.Index = Index;
        report(Hang);
      }
    return false;
  }

  /// Returns, in a new process, the depth at which that is to parse the file.
  std::optional<Depth> forkForFile(size_t Index) {
    for (Depth Level : {Settings.Start, Depth::Classes}) {
      Child Process = Child::fork(Settings.Timeout);
      if (Process.isThisProcess()) {
        Self = Process;
        Current = Group.Files[Index]->Path;
        return Level;
      }
      FileResult Result = resultOf(Process, Index);
      bool IsOver = Result.IsParsed || Result.HasTimedOut;
      // An error may come of reading library headers in another order.
      bool IsInDoubt = !Result.Failure.empty() && Node != Root;
      // A message may lead to a shared macro, which is then not in the file.
      IsInDoubt |= !Group.Macros.empty() &&
                   !(Result.Failure.empty() && Result.Findings.empty());
      if (Result.HasTimedOut || (Result.IsParsed && !IsInDoubt))
        report(std::move(Result));
      if (IsOver || Level != Depth::Names)
        break;
    }
    return std::nullopt;
  }

  /// Called once the headers of the node are parsed. Returns in each child.
  Continuation branchOut() {
    Child::liftTimeLimit();
    for (const ForkTree &Branch : Node->Branches)
      if (forkFor(Branch))
        return Branch.Shared;
    if (Node->Branches.empty())
      for (size_t Index : Node->Files)
        if (Pending.count(Index))
          if (std::optional<Depth> Level = forkForFile(Index))
            return NextFile{Current.str(), *Level};
    Child::exit();
  }

  /// The one result of \p Process, or how it died.
  static FileResult resultOf(Child &Process, size_t Index) {
    std::optional<FileResult> Sent = Process.receive();
    FileResult Result = failedResult(Process.wait());
    Result.HasTimedOut = Process.hasTimedOut();
    if (Sent)
      Result = std::move(*Sent);
    Result.Index = Index;
    return Result;
  }

  void checkAlone(size_t Index) {
    Current = Group.Files[Index]->Path;
    Child Process = Child::fork(Settings.Timeout);
    if (Process.isThisProcess()) {
      Self = Process;
      Self.send(failedResult(
          parse(P, Current, Settings.Start,
                [&](const ParsedFile &Parsed) { answer(Parsed); })));
      Child::exit();
    }
    FileResult Result = resultOf(Process, Index);
    if (!Result.IsParsed && Result.Failure.empty())
      Result.Failure = "Clang ended without a result";
    report(std::move(Result));
  }

  [[noreturn]] void answer(const ParsedFile &Parsed) const {
    Expected<Options> Opts = P.options(Settings.Flags, Current);
    FileResult Result = Opts ? collect(Parsed, *Opts, P, Settings)
                             : failedResult(Opts.takeError());
    // Clang goes by times to accept a module or the user's precompiled header.
    if (Kept && !hasForeignAST(Parsed.PP))
      Result.Inputs = Kept->files().footprint(/*Except=*/Current);
    Self.send(std::move(Result));
    Child::exit();
  }

  std::set<size_t> Pending;
  function_ref<void(FileResult)> Deliver;

  /// What this process is, unless it is the first.
  Child Self;
  const ForkTree *Root = nullptr, *Node = nullptr;
  StringRef Current;
};

} // namespace

void checkGroup(GroupPass Work, std::set<size_t> Pending,
                function_ref<void(FileResult)> Deliver) {
  PassRunner(Work, std::move(Pending), Deliver).run();
}

} // namespace tilelint
