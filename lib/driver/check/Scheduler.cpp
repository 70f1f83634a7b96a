// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Scheduler.h"
#include "driver/check/Child.h"
#include "driver/files/Progress.h"
#include <poll.h>

using namespace llvm;

namespace tilelint {
namespace {

struct Worker {
  Child Process;
  const ForkGroup *Work;
  /// For each file, how many results it has had and is to have.
  std::vector<std::pair<uint64_t, uint64_t>> Passes;
};

} // namespace

/// The first worker that has something to say, or the end if none has for a
/// while.
static std::vector<Worker>::iterator awaitAny(std::vector<Worker> &Running) {
  constexpr int RedrawMilliseconds = 200;
  SmallVector<pollfd> Pipes;
  for (const Worker &W : Running)
    Pipes.push_back({W.Process.descriptor(), POLLIN, 0});
  ::poll(Pipes.data(), Pipes.size(), RedrawMilliseconds);
  const auto *Ready = find_if(
      Pipes, [](const pollfd &Pipe) { return Pipe.fd < 0 || Pipe.revents; });
  return Running.begin() + (Ready - Pipes.begin());
}

static Worker start(const ForkGroup &Work, const CheckSettings &Settings) {
  Child Process = Child::fork();
  if (Process.isThisProcess()) {
    checkGroup(Work, Settings,
               [&](FileResult Result) { Process.send(std::move(Result)); });
    Child::exit();
  }
  return {Process, &Work, {Work.Files.size(), {0, 1}}};
}

void checkAll(ArrayRef<const Source *> Sources, const CheckSettings &Settings,
              function_ref<void(const Source &, FileResult)> Take,
              function_ref<void()> Pause) {
  const std::vector<ForkGroup> ForkGroups = formGroups(Sources, Settings);
  auto Next = ForkGroups.begin();
  std::vector<Worker> Running;
  Progress Bar("checking", Sources.size());
  while (Next != ForkGroups.end() || !Running.empty()) {
    for (; Next != ForkGroups.end() && Running.size() < Settings.Jobs; ++Next)
      Running.push_back(start(*Next, Settings));
    if (Pause)
      Pause();
    Bar.draw();
    auto Ready = awaitAny(Running);
    Bar.clear();
    if (Ready == Running.end())
      continue;

    if (std::optional<FileResult> Sent = Ready->Process.receive()) {
      FileResult &Result = *Sent;
      auto &[Done, Due] = Ready->Passes[Result.Index];
      ++Done;
      Due = Result.NumPasses;
      Bar.advance(1.0 / Due);
      const Source &File = *Ready->Work->Files[Result.Index];
      Take(File, std::move(Result));
      continue;
    }
    FileResult Death = failedResult(Ready->Process.wait());
    if (Death.Failure.empty())
      Death.Failure = "Clang ended without a result";
    for (auto [File, Passes] : zip_equal(Ready->Work->Files, Ready->Passes))
      if (Passes.first < Passes.second)
        Take(*File, Death);
    Running.erase(Ready);
  }
}

} // namespace tilelint
