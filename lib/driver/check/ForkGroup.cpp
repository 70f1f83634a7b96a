// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/ForkGroup.h"
#include "driver/check/Child.h"
#include "driver/parse/LeadingIncludes.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <map>
#include <set>

using namespace llvm;

namespace tilelint {

/// Bounds the wait for the last group.
static constexpr size_t MaxGroupSize = 128;

FileResult failedResult(Error Why) {
  FileResult Result;
  Result.Failure = toString(std::move(Why));
  return Result;
}

namespace {

/// What a parse has read when it has passed the leading includes of a file.
struct Start {
  decltype(Source().Command.key()) Command;
  std::vector<std::string> Headers;
  std::string Directory;
  /// Whether the directory decides what one of the headers means.
  bool IsLocal = false;

  Start(const Source &Compiled, StringRef Path, const Overlay &Texts)
      : Command(Compiled.Command.key()),
        Directory(sys::path::parent_path(Path)) {
    // Reading a pipe might never end.
    if (auto Text = Texts.find(Path.str()); Text != Texts.end())
      Headers = scanLeadingIncludes(Text->second).Headers;
    else if (sys::fs::is_regular_file(Path))
      if (auto Buffer = MemoryBuffer::getFile(Path))
        Headers = scanLeadingIncludes((*Buffer)->getBuffer()).Headers;
    IsLocal = any_of(Headers, [&](StringRef Header) {
      return !findBeside(Path, Header).empty();
    });
  }
  auto key() const {
    return std::tuple_cat(
        std::tie(Command, Headers),
        std::tuple(StringRef(IsLocal ? Directory.c_str() : "")));
  }
  bool operator<(const Start &Other) const { return key() < Other.key(); }
};

using FilesByStart = std::map<Start, std::vector<const Source *>>;

} // namespace

/// CK's generated shards include one local file each, and it is those files
/// that start alike. Joins groups where looking into that file lets them share.
static void joinWrappers(FilesByStart &Groups, const Overlay &Texts) {
  std::map<Start, std::vector<Start>> Wrappers;
  for (const auto &[Outer, Files] : Groups) {
    if (Outer.Headers.size() != 1 || !Outer.IsLocal)
      continue;
    Start Inner(*Files.front(),
                findBeside(Files.front()->Path, Outer.Headers.front()), Texts);
    // Such a group could be a wrapper in its turn, and we look only one deep.
    if (!Inner.Headers.empty() && !Inner.IsLocal)
      Wrappers[Inner].push_back(Outer);
  }
  for (const auto &[Inner, Outers] : Wrappers)
    if (Outers.size() + Groups.count(Inner) > 1)
      for (const Start &Outer : Outers)
        append_range(Groups[Inner], Groups.extract(Outer).mapped());
}

std::vector<ForkGroup> formGroups(ArrayRef<const Source *> Sources,
                                  const CheckSettings &Settings) {
  FilesByStart Groups;
  for (const Source *S : Sources)
    Groups[Start(*S, S->Path, Settings.Texts)].push_back(S);
  joinWrappers(Groups, Settings.Texts);

  size_t Limit =
      std::min<size_t>(MaxGroupSize, divideCeil(Sources.size(), Settings.Jobs));
  std::vector<ForkGroup> ForkGroups;
  for (const auto &[Shared, Files] : Groups) {
    size_t Size = divideCeil(Files.size(), divideCeil(Files.size(), Limit));
    for (size_t First = 0; First < Files.size(); First += Size)
      ForkGroups.push_back({ArrayRef(Files).drop_front(First).take_front(Size),
                            Shared.Headers, Shared.Directory});
  }
  sort(ForkGroups, [](const ForkGroup &A, const ForkGroup &B) {
    return std::pair(B.Files.size(), A.Files.front()) <
           std::pair(A.Files.size(), B.Files.front());
  });
  return ForkGroups;
}

namespace {

/// Runs one pass over files of a group, each in a process of its own.
class PassRunner {
public:
  PassRunner(const ForkGroup &Group, const Pass &P,
             const CheckSettings &Settings, std::set<size_t> Pending,
             function_ref<void(FileResult)> Deliver)
      : Group(Group), P(P), Settings(Settings), Pending(std::move(Pending)),
        Deliver(Deliver) {}

  void run() {
    if (!Group.Headers.empty())
      checkAfterHeaders();
    for (size_t Index : Pending)
      Deliver(checkAlone(Index));
  }

private:
  /// Leaves the files for which sharing gives no result.
  void checkAfterHeaders() {
    Child Server = Child::fork(Settings.Timeout);
    if (Server.isThisProcess())
      serve(Server);
    while (std::optional<std::string> Message = Server.receive()) {
      FileResult Result = decode(*Message);
      Pending.erase(Result.Index);
      Deliver(std::move(Result));
    }
    FileResult Hang = failedResult(Server.wait());
    // The headers would hang again for each file.
    Hang.HasTimedOut = Server.hasTimedOut();
    if (Hang.HasTimedOut)
      for (size_t Index : std::exchange(Pending, {})) {
        Hang.Index = Index;
        Deliver(Hang);
      }
  }

  /// The one result of \p Process, or how it died.
  static FileResult resultOf(Child &Process, size_t Index) {
    std::optional<std::string> Message = Process.receive();
    FileResult Result = failedResult(Process.wait());
    Result.HasTimedOut = Process.hasTimedOut();
    if (Message)
      Result = decode(*Message);
    Result.Index = Index;
    return Result;
  }

  /// Parses the group's headers, and then forks for each file.
  [[noreturn]] void serve(const Child &Server) {
    Child Process;
    StringRef Current;
    auto ForkEachFile = [&]() -> Continuation {
      Child::liftTimeLimit();
      for (size_t Index : Pending) {
        Current = Group.Files[Index]->Path;
        for (Depth Level : {Settings.Start, Depth::Classes}) {
          Process = Child::fork(Settings.Timeout);
          if (Process.isThisProcess())
            return {Current.str(), Level};
          FileResult Result = resultOf(Process, Index);
          bool IsFinal = Result.IsParsed || Result.HasTimedOut;
          if (IsFinal)
            Server.send(encode(std::move(Result)));
          if (IsFinal || Level != Depth::Names)
            break;
        }
      }
      Child::exit();
    };
    parseAfterHeaders(
        P, Group.Directory, Group.Headers, Settings.Start, ForkEachFile,
        [&](const ParsedFile &Parsed) { answer(Process, Parsed, Current); });
    Child::exit();
  }

  FileResult checkAlone(size_t Index) {
    StringRef Path = Group.Files[Index]->Path;
    Child Process = Child::fork(Settings.Timeout);
    if (Process.isThisProcess()) {
      Process.send(encode(failedResult(
          parse(P, Path, Settings.Start, [&](const ParsedFile &Parsed) {
            answer(Process, Parsed, Path);
          }))));
      Child::exit();
    }
    FileResult Result = resultOf(Process, Index);
    if (!Result.IsParsed && Result.Failure.empty())
      Result.Failure = "Clang ended without a result";
    return Result;
  }

  [[noreturn]] void answer(const Child &Process, const ParsedFile &Parsed,
                           StringRef Path) const {
    Expected<Options> Opts = P.options(Settings.Flags, Path);
    Process.send(encode(Opts ? collect(Parsed, *Opts, P, Settings)
                             : failedResult(Opts.takeError())));
    Child::exit();
  }

  const ForkGroup &Group;
  const Pass &P;
  const CheckSettings &Settings;
  std::set<size_t> Pending;
  function_ref<void(FileResult)> Deliver;
};

} // namespace

void checkGroup(const ForkGroup &Group, const CheckSettings &Settings,
                function_ref<void(FileResult)> Deliver) {
  std::set<size_t> Pending;
  for (size_t Index = 0; Index < Group.Files.size(); ++Index)
    Pending.insert(Index);
  Expected<std::vector<Pass>> Passes =
      planPasses(Group.Files.front()->Command, Settings.Texts);
  if (!Passes) {
    FileResult Refusal = failedResult(Passes.takeError());
    for (size_t Index : Pending) {
      Refusal.Index = Index;
      Deliver(Refusal);
    }
    return;
  }
  for (const Pass &P : *Passes)
    PassRunner(Group, P, Settings, Pending, [&](FileResult Result) {
      // A file that hangs costs its time limit once.
      if (Result.HasTimedOut)
        Pending.erase(Result.Index);
      else
        Result.NumPasses = Passes->size();
      Deliver(std::move(Result));
    }).run();
}

} // namespace tilelint
