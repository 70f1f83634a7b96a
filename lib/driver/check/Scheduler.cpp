// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Scheduler.h"
#include "driver/check/Child.h"
#include "driver/check/KeptResults.h"
#include "driver/files/Progress.h"
#include "llvm/ADT/Sequence.h"
#include <deque>
#include <poll.h>

using namespace llvm;

namespace tilelint {
namespace {

/// A preamble costs half a parse and 30 MB. It pays where someone is
/// editing, and not in a run over a whole library.
constexpr size_t MaxJobsThatMakePreambles = 8;

/// The passes over one source.
struct FileWork {
  ArrayRef<Pass> Passes;
  /// In the cache.
  std::vector<std::string> Keys;
  std::vector<std::optional<FileResult>> Results;
  /// They are handed over in the order of the passes.
  size_t NumTaken = 0;
  /// A file that hangs costs its time limit once.
  bool Hangs = false;
};

/// One pass over one group.
struct Job {
  const ForkGroup *Group;
  size_t PassNumber;
  /// Indices into the group.
  std::set<size_t> Pending = {};
  Child Process = {};
};

class Scheduler {
public:
  Scheduler(const CheckSettings &Settings, size_t NumSources,
            function_ref<void(const Source &, FileResult)> Take)
      : Settings(Settings), Take(Take), Bar("checking", NumSources) {
    if (Settings.Cached)
      Kept.emplace(*Settings.Cached, Settings);
  }

  /// Returns whether anything of \p File is left to parse.
  bool plan(const Source &File);
  void run(ArrayRef<const Source *> Sources, function_ref<void()> Pause);

private:
  void start(Job Next, bool MakesPreamble);
  std::vector<Job>::iterator awaitAny();
  void receive(std::vector<Job>::iterator Ready);
  void add(const Source &File, size_t PassNumber, FileResult Result);

  struct Plan {
    std::vector<Pass> Passes;
    FileResult Refusal;
  };

  const CheckSettings &Settings;
  function_ref<void(const Source &, FileResult)> Take;
  Progress Bar;
  std::optional<KeptResults> Kept;
  std::map<decltype(Source().Command.key()), Plan> Plans;
  DenseMap<const Source *, FileWork> Files;
  std::vector<Job> Running;
};

} // namespace

bool Scheduler::plan(const Source &File) {
  auto [Known, IsNew] = Plans.try_emplace(File.Command.key());
  auto &[Passes, Refusal] = Known->second;
  if (IsNew)
    Refusal = failedResult(
        planPasses(File.Command,
                   Kept ? Kept->cache().files().view() : Settings.View)
            .moveInto(Passes));
  if (Passes.empty()) {
    Take(File, Refusal);
    return false;
  }
  FileWork &Work = Files[&File];
  Work.Passes = Passes;
  Work.Results.resize(Passes.size());
  for (size_t Number = 0; Kept && Number < Passes.size(); ++Number) {
    Work.Keys.push_back(Kept->keyOf(Passes[Number], File.Path));
    if (std::optional<FileResult> Earlier = Kept->find(Work.Keys.back()))
      add(File, Number, std::move(*Earlier));
  }
  Bar.draw();
  return Work.NumTaken < Passes.size();
}

void Scheduler::add(const Source &File, size_t PassNumber, FileResult Result) {
  FileWork &Work = Files[&File];
  Bar.advance(1.0 / static_cast<double>(Work.Passes.size()));
  Work.Hangs |= Result.HasTimedOut;
  Work.Results[PassNumber] = std::move(Result);
  while (Work.NumTaken < Work.Passes.size() && Work.Results[Work.NumTaken]) {
    FileResult &Next = *Work.Results[Work.NumTaken];
    Work.NumTaken = Next.HasTimedOut ? Work.Passes.size() : Work.NumTaken + 1;
    Take(File, std::exchange(Next, {}));
  }
}

void Scheduler::start(Job Next, bool MakesPreamble) {
  for (auto [Index, File] : enumerate(Next.Group->Files))
    if (const FileWork &Work = Files[File];
        !Work.Hangs && !Work.Results[Next.PassNumber])
      Next.Pending.insert(Index);
  if (Next.Pending.empty())
    return;
  Next.Process = Child::fork();
  if (Next.Process.isThisProcess()) {
    checkGroup(
        {*Next.Group, Files[Next.Group->Files.front()].Passes[Next.PassNumber],
         Settings, Kept ? &Kept->cache() : nullptr, MakesPreamble},
        Next.Pending,
        [&](FileResult Result) { Next.Process.send(std::move(Result)); });
    Child::exit();
  }
  Running.push_back(std::move(Next));
}

/// The first job that has something to say, or the end if none has for a while.
std::vector<Job>::iterator Scheduler::awaitAny() {
  constexpr int RedrawMilliseconds = 200;
  SmallVector<pollfd> Pipes;
  for (const Job &Each : Running)
    Pipes.push_back({Each.Process.descriptor(), POLLIN, 0});
  ::poll(Pipes.data(), Pipes.size(), RedrawMilliseconds);
  const auto *Ready = find_if(
      Pipes, [](const pollfd &Pipe) { return Pipe.fd < 0 || Pipe.revents; });
  return Running.begin() + (Ready - Pipes.begin());
}

void Scheduler::receive(std::vector<Job>::iterator Ready) {
  if (std::optional<FileResult> Sent = Ready->Process.receive()) {
    const Source &File = *Ready->Group->Files[Sent->Index];
    Ready->Pending.erase(Sent->Index);
    if (Kept)
      Kept->keep(Files[&File].Keys[Ready->PassNumber], *Sent);
    Sent->Inputs = {};
    return add(File, Ready->PassNumber, std::move(*Sent));
  }
  FileResult Death = failedResult(Ready->Process.wait());
  if (Death.Failure.empty())
    Death.Failure = "Clang ended without a result";
  for (size_t Index : Ready->Pending)
    add(*Ready->Group->Files[Index], Ready->PassNumber, Death);
  Running.erase(Ready);
}

void Scheduler::run(ArrayRef<const Source *> Sources,
                    function_ref<void()> Pause) {
  size_t NumPasses = 0;
  for (const Source *File : Sources)
    NumPasses += Files[File].Passes.size();
  const std::vector<ForkGroup> Groups =
      formGroups(Sources, divideCeil(NumPasses, Settings.Jobs), Settings);
  std::deque<Job> Waiting;
  for (const ForkGroup &Group : Groups)
    for (size_t Number : seq(Files[Group.Files.front()].Passes.size()))
      Waiting.push_back({&Group, Number});
  bool MakesPreambles = Waiting.size() <= MaxJobsThatMakePreambles;
  while (!Waiting.empty() || !Running.empty()) {
    if (!Waiting.empty() && Running.size() < Settings.Jobs) {
      start(std::move(Waiting.front()), MakesPreambles);
      Waiting.pop_front();
      continue;
    }
    Bar.clear();
    if (Pause)
      Pause();
    Bar.draw();
    if (auto Ready = awaitAny(); Ready != Running.end())
      receive(Ready);
  }
}

void checkAll(ArrayRef<const Source *> Sources, const CheckSettings &Settings,
              function_ref<void(const Source &, FileResult)> Take,
              function_ref<void()> Pause) {
  Scheduler Jobs(Settings, Sources.size(), Take);
  std::vector<const Source *> Unknown;
  copy_if(Sources, std::back_inserter(Unknown),
          [&](const Source *File) { return Jobs.plan(*File); });
  Jobs.run(Unknown, Pause);
}

} // namespace tilelint
