// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Scheduler.h"
#include "command/check/Child.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>
#include <poll.h>
#include <sys/mman.h>

using namespace llvm;

namespace tilelint {
namespace {

/// A count of files that child processes advance and the parent draws.
class Progress {
public:
  explicit Progress(size_t Total) : Total(Total) {
    if (!errs().is_displayed())
      return;
    void *Shared = ::mmap(nullptr, sizeof(*Done), PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (Shared != MAP_FAILED)
      Done = new (Shared) std::atomic<uint64_t>(0);
  }
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress() {
    if (!Done)
      return;
    errs() << ClearLine;
    ::munmap(Done, sizeof(*Done));
  }

  void advance(double Files) {
    if (Done)
      *Done += static_cast<uint64_t>(Files * Scale) + 1;
  }

  void draw() const {
    if (Done)
      errs() << ClearLine
             << "checking: " << std::min<uint64_t>(*Done / Scale, Total)
             << " of " << Total << " files";
  }

private:
  static constexpr uint64_t Scale = 1'000'000;
  static constexpr StringLiteral ClearLine = "\r\033[K";
  size_t Total;
  std::atomic<uint64_t> *Done = nullptr;
};

struct Worker {
  Child Process;
  const Batch *Work;
};

} // namespace

static void takeResults(Worker &W, Summary &All) {
  Expected<std::string> Answer = W.Process.wait();
  std::optional<std::vector<FileResult>> Results;
  if (Answer)
    Results = decode(*Answer);
  if (!Results)
    Results.emplace(W.Work->Files.size(),
                    failedResult(Answer ? createStringError("no result")
                                        : Answer.takeError()));
  for (auto [File, Result] : zip_equal(W.Work->Files, *Results))
    All.add(File->Path, std::move(Result));
}

/// The first worker that has finished, or the end if none does for a while.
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

Summary checkAll(ArrayRef<Source> Sources, const CheckSettings &Settings,
                 unsigned Jobs) {
  const std::vector<Batch> Batches = formBatches(Sources, Jobs);
  auto Next = Batches.begin();
  std::vector<Worker> Running;
  Progress Bar(Sources.size());
  Summary All;
  while (Next != Batches.end() || !Running.empty()) {
    for (; Next != Batches.end() && Running.size() < Jobs; ++Next) {
      Child Process = Child::fork();
      if (Process.isThisProcess())
        Process.exitWith(encode(checkBatch(
            *Next, Settings, [&](double Files) { Bar.advance(Files); })));
      Running.push_back({Process, &*Next});
    }
    Bar.draw();
    if (auto Finished = awaitAny(Running); Finished != Running.end()) {
      takeResults(*Finished, All);
      Running.erase(Finished);
    }
  }
  return All;
}

} // namespace tilelint
