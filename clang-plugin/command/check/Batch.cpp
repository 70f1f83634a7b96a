// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Batch.h"
#include "command/check/Child.h"
#include "command/check/Collect.h"
#include "command/parse/LeadingIncludes.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace tilelint {

/// Bounds the results that one process holds, and the wait for the last batch.
static constexpr size_t MaxBatchSize = 128;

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

  Start(const Source &Compiled, StringRef Path)
      : Command(Compiled.Command.key()),
        Directory(sys::path::parent_path(Path)) {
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
static void joinWrappers(FilesByStart &Groups) {
  std::map<Start, std::vector<Start>> Wrappers;
  for (const auto &[Outer, Files] : Groups) {
    if (Outer.Headers.size() != 1 || !Outer.IsLocal)
      continue;
    Start Inner(*Files.front(),
                findBeside(Files.front()->Path, Outer.Headers.front()));
    // Such a group could be a wrapper in its turn, and we look only one deep.
    if (!Inner.Headers.empty() && !Inner.IsLocal)
      Wrappers[Inner].push_back(Outer);
  }
  for (const auto &[Inner, Outers] : Wrappers)
    if (Outers.size() + Groups.count(Inner) > 1)
      for (const Start &Outer : Outers)
        append_range(Groups[Inner], Groups.extract(Outer).mapped());
}

std::vector<Batch> formBatches(ArrayRef<Source> Sources, unsigned Jobs) {
  FilesByStart Groups;
  for (const Source &S : Sources)
    Groups[Start(S, S.Path)].push_back(&S);
  joinWrappers(Groups);

  size_t Limit =
      std::min<size_t>(MaxBatchSize, divideCeil(Sources.size(), Jobs));
  std::vector<Batch> Batches;
  for (const auto &[Shared, Files] : Groups) {
    size_t Size = divideCeil(Files.size(), divideCeil(Files.size(), Limit));
    for (size_t First = 0; First < Files.size(); First += Size)
      Batches.push_back({ArrayRef(Files).drop_front(First).take_front(Size),
                         Shared.Headers, Shared.Directory});
  }
  sort(Batches, [](const Batch &A, const Batch &B) {
    return std::pair(B.Files.size(), A.Files.front()) <
           std::pair(A.Files.size(), B.Files.front());
  });
  return Batches;
}

namespace {

/// Runs one pass over the files of a batch, each in a process of its own.
class PassRunner {
public:
  PassRunner(const Batch &B, const Pass &P, const CheckSettings &Settings,
             function_ref<void()> FileDone)
      : B(B), P(P), Settings(Settings), FileDone(FileDone) {}

  std::vector<FileResult> run() {
    if (!B.Headers.empty()) {
      Child Server = Child::fork();
      if (Server.isThisProcess())
        serve(Server);
      if (auto Results = decode(answerOf(Server)))
        return redoUnshared(std::move(*Results));
    }
    std::vector<FileResult> Results;
    Results.reserve(B.Files.size());
    for (const Source *File : B.Files)
      Results.push_back(checkAlone(File->Path));
    return Results;
  }

private:
  /// Marks a file for which sharing gave no result.
  static constexpr StringLiteral Unshared = "unshared";

  static std::string answerOf(Child &Process) {
    return expectedToOptional(Process.wait()).value_or("");
  }

  /// Parses the batch's headers, and then forks for each file.
  [[noreturn]] void serve(const Child &Server) {
    Child Self = Server;
    StringRef Current;
    auto ForkEachFile = [&]() -> Continuation {
      std::vector<FileResult> Results;
      for (const Source *File : B.Files) {
        Current = File->Path;
        std::optional<std::vector<FileResult>> Answer;
        for (Depth Level : {Settings.Start, Depth::Classes}) {
          Self = Child::fork();
          if (Self.isThisProcess())
            return {File->Path, Level};
          Answer = decode(answerOf(Self));
          if (Answer || Level != Depth::Names)
            break;
        }
        Results.push_back(Answer ? std::move(Answer->front())
                                 : failedResult(createStringError(Unshared)));
        if (Answer)
          FileDone();
      }
      Server.exitWith(encode(std::move(Results)));
    };
    parseAfterHeaders(P, B.Directory, B.Headers, ForkEachFile,
                      [&](const ParsedFile &Parsed) {
                        Self.exitWith(encode({analyse(Parsed, Current)}));
                      });
    Self.exitWith("");
  }

  std::vector<FileResult> redoUnshared(std::vector<FileResult> Results) {
    for (auto [File, Result] : zip_equal(B.Files, Results))
      if (Result.Failure == Unshared)
        Result = checkAlone(File->Path);
    return Results;
  }

  FileResult checkAlone(StringRef Path) {
    Child Process = Child::fork();
    if (Process.isThisProcess()) {
      Error Why = parse(P, Path, Settings.Start, [&](const ParsedFile &Parsed) {
        Process.exitWith(encode({analyse(Parsed, Path)}));
      });
      Process.exitWith(encode({failedResult(std::move(Why))}));
    }
    Expected<std::string> Answer = Process.wait();
    FileDone();
    if (!Answer)
      return failedResult(Answer.takeError());
    if (auto Results = decode(*Answer))
      return std::move(Results->front());
    return failedResult(createStringError("Clang ended without a result"));
  }

  FileResult analyse(const ParsedFile &Parsed, StringRef Path) const {
    Expected<Options> Opts = P.options(Settings.Flags, Path);
    if (!Opts)
      return failedResult(Opts.takeError());
    return collect(Parsed, *Opts, P.DevicePassesRun, Settings.Color);
  }

  const Batch &B;
  const Pass &P;
  const CheckSettings &Settings;
  function_ref<void()> FileDone;
};

} // namespace

std::vector<FileResult> checkBatch(const Batch &B,
                                   const CheckSettings &Settings,
                                   function_ref<void(double)> Advance) {
  Expected<std::vector<Pass>> Passes = planPasses(B.Files.front()->Command);
  if (!Passes) {
    Advance(B.Files.size());
    return std::vector(B.Files.size(), failedResult(Passes.takeError()));
  }
  auto FileDone = [&] { Advance(1.0 / Passes->size()); };
  std::vector<FileResult> Results(B.Files.size());
  for (const Pass &P : *Passes) {
    std::vector<FileResult> OfPass = PassRunner(B, P, Settings, FileDone).run();
    for (auto [All, More] : zip_equal(Results, OfPass))
      All.append(std::move(More));
  }
  return Results;
}

} // namespace tilelint
